export { type ClassWeight, classWeightParam, rowWeights } from "./class-weight.js";
export { alignColumns } from "./columns.js";
export * from "./contracts.js";
export { findByName, InputError, messageOf, unknownName } from "./errors.js";
export {
  type Examples,
  type Inputs,
  type Objective,
  selectExamples,
  selectInputs,
  thinned,
  toExamples,
  toInputs,
  unitSpans,
} from "./examples.js";
export { checkObjective, fit, marginsOf } from "./fit.js";
export { logLoss, sigmoid, sigmoids } from "./logistic.js";
export * from "./matrix.js";
export { type Minimize, type Minimum, minimizer, type Point } from "./minimize.js";
export { oversample, type SmoteOptions, smoteOptions } from "./oversample.js";
export { Random } from "./random.js";
export * from "./search.js";
export * from "./search-space.js";
export { scoreNested } from "./shared-fits.js";
export { sortedOrder } from "./sorted-order.js";
export { decodeState, digestOf, encodeState, type ModelKind, modelKind } from "./state.js";
export * from "./structure.js";
export { validate } from "./validate.js";
export * from "./vector.js";
export { selectWindows, windowWriter } from "./windows.js";
export { type XgboostParams, xgboostParams } from "./xgboost-params.js";
