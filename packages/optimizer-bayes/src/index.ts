import { type Minimize, minimizer } from "@pdmbench/core";
import { type BayesOptions, bayes } from "./bayes.js";

export { type BayesOptions, bayes };

/** Minimises a plain function. */
export const minimize: Minimize<BayesOptions> = minimizer(bayes);
