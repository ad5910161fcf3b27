export { fit, toExamples, toInputs } from "@pdmbench/core";
export { bulkValues } from "./bulk.js";
export { decisionValues, type Machine } from "./decision.js";
export { type Solution, solve } from "./solver.js";
export { svm } from "./svm.js";
