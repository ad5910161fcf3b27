export { Graph, sizeOf, type Value } from "./graph.js";
export { type ImportedNetwork, importOnnx } from "./import.js";
export { networkKind, ownWiring, type TrainedNetwork } from "./network.js";
export { openSession, type Session, type Tensor } from "./runtime.js";
export { Tape } from "./tape.js";
