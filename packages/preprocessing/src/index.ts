export { checkFolds, type Folds, stratifiedFolds } from "./folds.js";
export { applyScaling, fitScaling, type ScalerName, type Scaling, scalerNames } from "./scaling.js";
export { smote } from "./smote.js";
export { windowWriter } from "./windows.js";
