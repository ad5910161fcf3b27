export { nearestNeighbours } from "./neighbours.js";
export { type Frame, padded, project, rbfFrameOf, writePoints, writeTile, writeTiles } from "./points.js";
export { type Arrays, type Kernels, kernels, type Layout, withMemory } from "./wasm.js";
