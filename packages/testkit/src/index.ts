export type { Checks } from "./checks.js";
export { type ClassifierCase, checkClassifier, classifierChecks } from "./classifier.js";
export { checkOptimizer, optimizerChecks } from "./optimizer.js";
