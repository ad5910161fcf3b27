export { fit, toExamples, toInputs } from "@pdmbench/core";
export { cnn } from "./cnn.js";
export { mlp } from "./mlp.js";
export { gru, lstm } from "./recurrent.js";
