export { Graph, type Value } from "./graph.js";
export { openSession, type Session, type Tensor } from "./runtime.js";
export { Tape } from "./tape.js";
