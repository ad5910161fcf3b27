import { type Minimize, minimizer } from "@pdmbench/core";
import { type PsoOptions, psoOptimizer } from "./optimizer.js";

export { type PsoOptions, psoOptimizer as pso };

/** Minimises a plain function. */
export const minimize: Minimize<PsoOptions> = minimizer(psoOptimizer);
