export type { XgboostParams } from "@pdmbench/core";
export { fit, toExamples, toInputs } from "@pdmbench/core";
export { loadXgboost } from "./xgboost.js";
