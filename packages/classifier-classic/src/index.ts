export { fit, toExamples, toInputs } from "@pdmbench/core";
export { knn } from "./knn.js";
export { logisticRegression } from "./logistic-regression.js";
export { naiveBayes } from "./naive-bayes.js";
