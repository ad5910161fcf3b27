import {
  type Classifier,
  columnMoments,
  indicesWhere,
  type Matrix,
  modelKind,
  selectRows,
  sigmoid,
} from "@pdmbench/core";
import { z } from "zod";

const params = z.strictObject({
  /** This share of the greatest column variance is added to every variance. */
  varianceSmoothing: z.number().positive().default(1e-9),
});

interface Gaussian {
  readonly mean: Float64Array;
  readonly variance: Float64Array;
}

interface State {
  readonly columns: number;
  readonly priorLogOdds: number;
  readonly healthy: Gaussian;
  readonly failure: Gaussian;
}

function logOddsOf({ columns, priorLogOdds, healthy, failure }: State, inputs: Matrix): Float64Array {
  const base = healthy.variance.reduce(
    (total, variance, column) => total + Math.log(variance / failure.variance[column]) / 2,
    priorLogOdds,
  );
  return Float64Array.from({ length: inputs.rows }, (_, row) => {
    let logOdds = base;
    for (let column = 0; column < columns; column++) {
      const value = inputs.values[row * columns + column];
      const fromHealthy = (value - healthy.mean[column]) ** 2 / healthy.variance[column];
      const fromFailure = (value - failure.mean[column]) ** 2 / failure.variance[column];
      logOdds += (fromHealthy - fromFailure) / 2;
    }
    return logOdds;
  });
}

const kind = modelKind<State>(
  "naive-bayes",
  (state, inputs) => logOddsOf(state, inputs).map(sigmoid),
  (state) => ({ logOdds: async (inputs, rows) => logOddsOf(state, selectRows(inputs, rows)) }),
);

/** scikit-learn's `GaussianNB`. */
export const naiveBayes: Classifier<z.output<typeof params>> = {
  name: "naive-bayes",
  implementation: "built-in Gaussian naive Bayes",
  scale: "probability",
  space: { varianceSmoothing: { low: 1e-12, high: 1, log: true } },
  params,
  async fit(training, { varianceSmoothing }) {
    // Where no column varies, any variance gives the prior.
    const smoothing = varianceSmoothing * Math.max(...columnMoments(training).variance) || 1;
    const [healthy, failure] = [0, 1].map((label) => {
      const members = indicesWhere(training.rows, (row) => training.target[row] === label);
      const { mean, variance } = columnMoments(selectRows(training, members));
      return { count: members.length, mean, variance: variance.map((value) => value + smoothing) };
    });
    const priorLogOdds = Math.log(failure.count / healthy.count);
    return kind.create({ columns: training.columns, priorLogOdds, healthy, failure });
  },
  load: kind.load,
  cost: ({ rows, columns }) => 2e-8 * rows * columns,
};
