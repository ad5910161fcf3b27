import {
  type Classifier,
  classWeightParam,
  type Examples,
  type Linear,
  linearMargins,
  type Model,
  modelKind,
  rowWeights,
  selectRows,
  sigmoids,
} from "@pdmbench/core";
import { z } from "zod";
import { withDesign } from "./design.js";
import { minimiseLogLoss } from "./newton.js";

const params = z.strictObject({
  /** The inverse of the L2 penalty's strength. */
  C: z.number().positive().default(1),
  classWeight: classWeightParam,
});

const kind = modelKind<Linear & { columns: number }>(
  "logistic-regression",
  (linear, inputs) => sigmoids(linearMargins(linear, inputs)),
  (linear) => ({
    logOdds: async (inputs, rows) => linearMargins(linear, selectRows(inputs, rows)),
    structure: () => ({ weights: linear.weights, base: linear.intercept, isLogOdds: true }),
  }),
);

function fitAll(training: Examples, candidates: readonly z.output<typeof params>[]): Model[] {
  return withDesign(training, (design) =>
    candidates.map(({ C, classWeight }) => {
      const theta = minimiseLogLoss(design, rowWeights(design.target, classWeight), 1 / C);
      return kind.create({ columns: training.columns, ...design.linearOf(theta) });
    }),
  );
}

/** scikit-learn's `LogisticRegression` with an L2 penalty, solved to its optimum. */
export const logisticRegression: Classifier<z.output<typeof params>> = {
  name: "logistic-regression",
  implementation: "built-in Newton solver",
  scale: "probability",
  space: { C: { low: 1e-3, high: 1e4, log: true } },
  params,
  fit: async (training, chosen) => fitAll(training, [chosen])[0],
  scoreMany: (training, held, candidates) =>
    Promise.all(fitAll(training, candidates).map((model) => model.score(held))),
  load: kind.load,
  cost: ({ rows, columns }) => 2e-8 * rows * columns,
};
