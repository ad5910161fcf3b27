import { type Classifier, classWeightParam, columnMoments, type Matrix, modelKind, rowWeights } from "@pdmbench/core";
import { z } from "zod";
import { bulkValues } from "./bulk.js";
import type { Machine } from "./decision.js";
import { CACHE_BYTES } from "./kernel-rows.js";
import { solve } from "./solver.js";

const params = z.strictObject({
  C: z.number().positive().default(1),
  gamma: z.union([z.number().positive(), z.literal("scale")]).default("scale"),
  classWeight: classWeightParam,
});

const kind = modelKind<Machine>("svm", bulkValues);

/** scikit-learn's `SVC` with an RBF kernel. */
export const svm: Classifier<z.output<typeof params>> = {
  name: "svm",
  implementation: "built-in SMO solver",
  scale: "margin",
  space: { C: { low: 0.1, high: 1000, log: true }, gamma: { low: 1e-4, high: 10, log: true } },
  params,
  async fit(training, { C, gamma, classWeight }) {
    const width = gamma === "scale" ? scaleGamma(training) : gamma;
    const bound = rowWeights(training.target, classWeight).map(
      (weight, row) => weight * C * (2 * training.target[row] - 1),
    );
    return kind.create((await solve(training, bound, width)).machine);
  },
  load: kind.load,
  memory: ({ rows }) => Math.min(rows * rows, CACHE_BYTES),
  cost({ rows, columns }, { C, gamma }) {
    // A narrow kernel makes most rows support vectors, and a high C takes many steps.
    const width = Math.min(gamma === "scale" ? 0.1 : gamma, 2);
    return 1e-6 * rows + 1e-11 * rows * rows * columns * (1 + 10 * width + Math.sqrt(C * width));
  },
};

/** 1 / (columns × the variance of all values together), or 1 if they are all the same. */
function scaleGamma({ columns, values }: Matrix): number {
  const [variance] = columnMoments({ rows: values.length, columns: 1, values }).variance;
  return variance > 0 ? 1 / (columns * variance) : 1;
}
