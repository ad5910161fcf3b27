import { type Minimize, minimizer } from "@pdmbench/core";
import { type TpeOptions, tpeOptimizer } from "./optimizer.js";

export { type TpeOptions, tpeOptimizer as tpe };

/** Minimises a plain function. */
export const minimize: Minimize<TpeOptions> = minimizer(tpeOptimizer);
