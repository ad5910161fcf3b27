import { type Minimize, minimizer } from "@pdmbench/core";
import { grid } from "./grid.js";
import { randomSearch } from "./random.js";

export { grid, randomSearch };

/** Minimises a plain function on a grid. */
export const minimize: Minimize<object> = minimizer(grid);

/** Minimises a plain function by random search. */
export const minimizeAtRandom: Minimize<object> = minimizer(randomSearch);
