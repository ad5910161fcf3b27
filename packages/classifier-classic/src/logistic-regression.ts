import {
  type Classifier,
  classWeightParam,
  type Linear,
  linearMargins,
  modelKind,
  rowWeights,
  selectRows,
  sigmoid,
} from "@pdmbench/core";
import { z } from "zod";
import { minimiseLogLoss } from "./newton.js";

const params = z.strictObject({
  /** The inverse of the L2 penalty's strength. */
  C: z.number().positive().default(1),
  classWeight: classWeightParam,
});

const kind = modelKind<Linear & { columns: number }>(
  "logistic-regression",
  (linear, inputs) => linearMargins(linear, inputs).map(sigmoid),
  (linear) => ({
    logOdds: async (inputs, rows) => linearMargins(linear, selectRows(inputs, rows)),
    structure: () => ({ weights: linear.weights, base: linear.intercept, isLogOdds: true }),
  }),
);

/** scikit-learn's `LogisticRegression` with an L2 penalty, solved to its optimum. */
export const logisticRegression: Classifier<z.output<typeof params>> = {
  name: "logistic-regression",
  implementation: "built-in Newton solver",
  scale: "probability",
  space: { C: { low: 1e-3, high: 1e4, log: true } },
  params,
  async fit(training, { C, classWeight }) {
    const linear = minimiseLogLoss(training, rowWeights(training.target, classWeight), 1 / C);
    return kind.create({ columns: training.columns, ...linear });
  },
  load: kind.load,
  cost: ({ rows, columns }) => 3e-9 * rows * columns * columns,
};
