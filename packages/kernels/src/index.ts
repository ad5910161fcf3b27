export { nearestNeighbours } from "./neighbours.js";
export { type Frame, frameOf, padded, writePoints, writeTile, writeTiles } from "./points.js";
export { type Arrays, type Kernels, kernels, type Layout, withMemory } from "./wasm.js";
