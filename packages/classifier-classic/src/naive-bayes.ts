import {
  type Classifier,
  columnMoments,
  type Examples,
  indicesWhere,
  type Matrix,
  modelKind,
  selectRows,
  sigmoids,
} from "@pdmbench/core";
import { z } from "zod";

const params = z.strictObject({
  /** This share of the greatest column variance is added to every variance. */
  varianceSmoothing: z.number().positive().default(1e-9),
});

type Params = z.output<typeof params>;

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

function logOddsOf({ columns, priorLogOdds, healthy, failure }: State, { rows, values }: Matrix): Float64Array {
  const base = healthy.variance.reduce(
    (total, variance, column) => total + Math.log(variance / failure.variance[column]) / 2,
    priorLogOdds,
  );
  const [healthyMean, failureMean] = [healthy.mean, failure.mean];
  const [healthyWeight, failureWeight] = [healthy, failure].map(({ variance }) => variance.map((value) => 0.5 / value));
  const logOdds = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let total = base;
    for (let column = 0; column < columns; column++) {
      const fromHealthy = values[row * columns + column] - healthyMean[column];
      const fromFailure = values[row * columns + column] - failureMean[column];
      total += fromHealthy * fromHealthy * healthyWeight[column] - fromFailure * fromFailure * failureWeight[column];
    }
    logOdds[row] = total;
  }
  return logOdds;
}

/** Returns what gives the fit for any smoothing, from one pass over the rows. */
function summarise(training: Examples): (params: Params) => State {
  const [healthy, failure] = [0, 1].map((label) => {
    const members = indicesWhere(training.rows, (row) => training.target[row] === label);
    return { share: members.length / training.rows, ...columnMoments(training, members) };
  });
  // The variance within the classes, and that between them.
  const variances = healthy.variance.map(
    (variance, column) =>
      healthy.share * variance +
      failure.share * failure.variance[column] +
      healthy.share * failure.share * (healthy.mean[column] - failure.mean[column]) ** 2,
  );
  return ({ varianceSmoothing }) => {
    // Where no column varies, any variance gives the prior.
    const smoothing = varianceSmoothing * Math.max(...variances) || 1;
    const smoothed = ({ mean, variance }: Gaussian): Gaussian => ({
      mean,
      variance: variance.map((value) => value + smoothing),
    });
    const priorLogOdds = Math.log(failure.share / healthy.share);
    return { columns: training.columns, priorLogOdds, healthy: smoothed(healthy), failure: smoothed(failure) };
  };
}

const kind = modelKind<State>(
  "naive-bayes",
  (state, inputs) => sigmoids(logOddsOf(state, inputs)),
  (state) => ({ logOdds: async (inputs, rows) => logOddsOf(state, selectRows(inputs, rows)) }),
);

/** scikit-learn's `GaussianNB`. */
export const naiveBayes: Classifier<Params> = {
  name: "naive-bayes",
  implementation: "built-in Gaussian naive Bayes",
  scale: "probability",
  space: { varianceSmoothing: { low: 1e-12, high: 1, log: true } },
  params,
  fit: async (training, chosen) => kind.create(summarise(training)(chosen)),
  scoreMany: (training, held, candidates) =>
    Promise.all(candidates.map(summarise(training)).map((state) => kind.create(state).score(held))),
  load: kind.load,
  cost: ({ rows, columns }) => 2e-8 * rows * columns,
};
