export { fit, toExamples, toInputs } from "@pdmbench/core";
export { loadXgboost, type XgboostParams } from "./xgboost.js";
