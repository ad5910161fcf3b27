import { type Classifier, InputError, modelKind, toArrays } from "@pdmbench/core";
import { z } from "zod";
import { type Stored, Svm } from "./library.js";

// The library holds the whole kernel matrix, and its time grows faster still.
const MOST_ROWS = 6000;

const params = z.strictObject({
  C: z.number().positive().default(1),
  gamma: z.number().positive().default(0.1),
});

const kind = modelKind<{ columns: number; stored: Stored }>("ml-svm", ({ stored }, inputs) => {
  // The library cannot load a model that has no support vectors.
  if (stored.X.length === 0) return new Float64Array(inputs.rows).fill(stored.b);
  const svm = Svm.load(stored);
  return Float64Array.from(toArrays(inputs), (row) => svm.marginOne(row));
});

/** The `ml-svm` package's simplified SMO, with an RBF kernel. */
export const mlSvm: Classifier<z.output<typeof params>> = {
  name: "ml-svm",
  implementation: "ml-svm 2",
  scale: "margin",
  params,
  space: { C: { low: 0.1, high: 100, log: true }, gamma: { low: 1e-3, high: 1, log: true } },
  mostRows: MOST_ROWS,
  async fit(training, { C, gamma }, random) {
    if (training.rows > MOST_ROWS)
      throw new InputError(`ml-svm takes up to ${MOST_ROWS} training rows, not ${training.rows}. Use svm.`);
    // Its kernel is exp(-‖x - y‖² / 2σ²). Its own scaling is off, because that divides by 0 in a constant column.
    const options = { C, kernel: "rbf", kernelOptions: { sigma: Math.sqrt(0.5 / gamma) }, whitening: false };
    const svm = new Svm({ ...options, random: () => random.uniform() });
    svm.train(
      toArrays(training),
      Array.from(training.target, (label) => 2 * label - 1),
    );
    const stored = { ...svm.toJSON(), options };
    if (!Number.isFinite(stored.b)) throw new Error(`ml-svm diverged at C ${C} and gamma ${gamma}. Use svm.`);
    return kind.create({ columns: training.columns, stored });
  },
  load: kind.load,
  memory: ({ rows }) => 8 * rows * rows,
  cost: ({ rows }) => 3e-6 * rows * rows,
};

export { fit, toExamples, toInputs } from "@pdmbench/core";
