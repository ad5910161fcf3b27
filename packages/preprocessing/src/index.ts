export { checkFolds, type Folds, sampleUnits, stratifiedFolds } from "./folds.js";
export { stratifiedRowFolds, stratifiedRowSample } from "./row-splits.js";
export { applyScaling, fitScaling, type ScalerName, scalerNames } from "./scaling.js";
export { smote } from "./smote.js";
