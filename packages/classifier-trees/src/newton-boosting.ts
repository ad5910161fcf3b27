import { type Classifier, classWeightParam, type XgboostParams, xgboostParams } from "@pdmbench/core";
import { z } from "zod";
import { booster } from "./boosting.js";
import type { Engine, Limits, Node } from "./engine.js";
import { growFromHistograms, type Shape } from "./growth.js";

// Subtracting histograms leaves dust in empty bins, which must never pass for rows.
const LEAST_HESSIAN = 1e-6;

function newtonRound(engine: Engine, shape: Shape, limits: Limits): { leaves: Node[]; steps: number[] } {
  const leaves = growFromHistograms(engine, shape, limits);
  return { leaves, steps: leaves.map(({ g, h }) => g / Math.max(h + limits.lambda, LEAST_HESSIAN)) };
}

const leafWiseParams = z.strictObject({
  rounds: z.int().positive().default(100),
  rate: z.number().positive().default(0.1),
  leaves: z.int().min(2).max(4096).default(31),
  /** null is no limit. */
  depth: z.int().positive().nullable().default(null),
  minLeaf: z.int().positive().default(20),
  lambda: z.number().nonnegative().default(0),
  classWeight: classWeightParam,
});

/** LightGBM's algorithm (Ke et al. 2017) with its defaults: Newton steps, and the best leaf split first. */
export const lightgbm: Classifier<z.output<typeof leafWiseParams>> = booster({
  name: "lightgbm",
  implementation: "built-in leaf-wise trees",
  params: leafWiseParams,
  space: {
    leaves: { low: 4, high: 128, log: true, integer: true },
    minLeaf: { low: 5, high: 200, log: true, integer: true },
  },
  startsFromPrior: true,
  histograms: ({ leaves }) => leaves,
  start:
    ({ engine }, { leaves, depth, minLeaf, lambda }) =>
    () =>
      newtonRound(
        engine,
        { order: "best", leaves, depth: depth ?? Number.POSITIVE_INFINITY },
        { lambda, leastWeight: 1e-3, leastGain: 1e-10, leastRows: minLeaf },
      ),
});

/** XGBoost's `hist` algorithm (Chen and Guestrin 2016) with its defaults, for where its library cannot load. */
export const builtInXgboost: Classifier<XgboostParams> = booster({
  name: "xgboost",
  implementation: "built-in depth-wise trees",
  params: xgboostParams,
  space: { depth: { low: 2, high: 8, integer: true } },
  startsFromPrior: true,
  histograms: ({ depth }) => depth + 1,
  start:
    ({ engine }, { depth, minChildWeight, lambda }) =>
    () =>
      newtonRound(
        engine,
        { order: "branch", leaves: Number.POSITIVE_INFINITY, depth },
        { lambda, leastWeight: Math.max(minChildWeight, LEAST_HESSIAN), leastGain: 1e-6 },
      ),
});
