import { type Minimize, minimizer } from "@pdmbench/core";
import { type GwoOptions, gwo } from "./gwo.js";

export { type Decay, decays } from "./decays.js";
export { type GwoOptions, gwo };

/** Minimises a plain function. */
export const minimize: Minimize<GwoOptions> = minimizer(gwo);
