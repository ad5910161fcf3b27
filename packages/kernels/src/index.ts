export { nearestNeighbours } from "./neighbours.js";
export {
  type Frame,
  type Points,
  padded,
  pointsOf,
  project,
  rbfFrameOf,
  selectPoints,
  writeTile,
  writeTiles,
} from "./points.js";
export type { Kernels } from "./signatures.js";
export { type Arrays, kernels, type Layout, withMemory } from "./wasm.js";
