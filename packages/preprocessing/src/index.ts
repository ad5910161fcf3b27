export {
  applyFeatures,
  bySensor,
  type FeatureOptions,
  type Features,
  featuresSchema,
  fitFeatures,
  normalise,
} from "./features.js";
export { checkFolds, type Folds, sampleUnits, stratifiedFolds } from "./folds.js";
export { findRegimes, nearestRegimes, type Regimes } from "./regimes.js";
export { stratifiedRowFolds, stratifiedRowSample } from "./row-splits.js";
export { applyScaling, fitScaling, type ScalerName, scalerNames } from "./scaling.js";
export { smote } from "./smote.js";
