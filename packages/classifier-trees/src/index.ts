export { fit, toExamples, toInputs } from "@pdmbench/core";
export { catboost } from "./catboost.js";
export { decisionTree, randomForest } from "./forest.js";
export { gradientBoosting } from "./gradient-boosting.js";
export { builtInXgboost, lightgbm } from "./newton-boosting.js";
