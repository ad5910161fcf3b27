export { loadXgboost, type XgboostParams } from "./xgboost.js";
