import { type Classifier, range } from "@pdmbench/core";
import { z } from "zod";
import { booster } from "./boosting.js";
import { growFromHistograms } from "./growth.js";

const params = z.strictObject({
  rounds: z.int().positive().default(100),
  rate: z.number().positive().default(0.1),
  depth: z.int().min(1).max(30).default(3),
  minLeaf: z.int().positive().default(1),
  /** The share of the rows, drawn afresh without replacement, that each tree learns from. */
  subsample: z.number().gt(0).max(1).default(1),
});

/**
 * scikit-learn's `GradientBoostingClassifier` on binned columns: a least-squares tree on the residuals, then one
 * Newton step in each leaf (Friedman 2001, algorithm 5).
 */
export const gradientBoosting: Classifier<z.output<typeof params>> = booster({
  name: "gradient-boosting",
  implementation: "built-in histogram gradient boosting",
  params,
  startsFromPrior: true,
  space: { depth: { low: 2, high: 8, integer: true }, subsample: { low: 0.5, high: 1 } },
  histograms: ({ depth }) => depth + 1,
  start({ engine, random }, { depth, minLeaf, subsample }) {
    const { pairs, rows } = engine;
    const hessians = new Float64Array(rows.length);
    const deck = range(rows.length);
    const leftOut = rows.length - Math.max(1, Math.floor(subsample * rows.length));
    return () => {
      for (let row = 0; row < rows.length; row++) {
        hessians[row] = pairs[2 * row + 1];
        pairs[2 * row + 1] = 1;
      }
      // A row left out weighs nothing, but still finds its leaf.
      for (const row of random.shuffle(deck, leftOut).subarray(0, leftOut)) {
        hessians[row] = pairs[2 * row] = pairs[2 * row + 1] = 0;
      }
      const leaves = growFromHistograms(
        engine,
        { order: "branch", depth, leaves: Number.POSITIVE_INFINITY },
        { lambda: 0, leastWeight: minLeaf, leastGain: 1e-12 },
      );
      const steps = leaves.map(({ from, to }) => {
        let [residual, hessian] = [0, 0];
        for (let at = from; at < to; at++) {
          residual += pairs[2 * rows[at]];
          hessian += hessians[rows[at]];
        }
        return hessian < 1e-150 ? 0 : residual / hessian;
      });
      return { leaves, steps };
    };
  },
});
