import {
  along,
  clamp,
  columnMoments,
  coordinatesOf,
  DEFAULT_BUDGET,
  InputError,
  type Optimizer,
  type Random,
  range,
} from "@pdmbench/core";
import { z } from "zod";
import { expectedImprovement, maximise } from "./acquisition.js";
import { GaussianProcess, type Point } from "./gaussian-process.js";
import { fitParameters, kernelOf, priorParameters } from "./hyperparameters.js";

// Each proposal costs the square of the trials so far.
const MOST_BUDGET = 1000;

const options = z.strictObject({
  /** The size of the first batch, a Latin hypercube. By default a third of the budget, from 2 to 10. */
  initial: z.int().min(2).optional(),
  /** The size of every later batch. */
  batch: z.int().positive().default(2),
});

export type BayesOptions = z.output<typeof options>;

/**
 * Bayesian search: a Gaussian process models the scores, and the next candidate has the greatest expected
 * improvement. Within a batch, each proposal is taken to score as predicted, which steers the next one elsewhere
 * (the kriging believer of Ginsbourger, Le Riche and Carraro 2010). It never proposes a candidate twice, so it ends
 * early in a small discrete space.
 */
export const bayes: Optimizer<BayesOptions> = {
  name: "bayes",
  options,
  start(space, { initial: given, batch }, { budget = DEFAULT_BUDGET, random }) {
    const initial = given ?? clamp(Math.floor(budget / 3), 2, 10);
    if (budget <= initial || budget > MOST_BUDGET) {
      throw new InputError(
        `bayes: with ${initial} initial candidates the budget must be from ${initial + 1} to ${MOST_BUDGET}, but it is ${budget}.`,
      );
    }
    const { axes, candidate } = coordinatesOf(space);
    const ordered = axes.map(({ isOrdered }) => isOrdered);
    // The process sees one point for each integer or choice (Garrido-Merchán and Hernández-Lobato 2020).
    const isDiscrete = axes.map(({ size }) => Number.isFinite(size));
    const snap = (point: Point): Point =>
      isDiscrete.includes(true)
        ? point.map((share, at) =>
            isDiscrete[at]
              ? (axes[at].snap(along(axes[at], share)) - axes[at].low) / (axes[at].high - axes[at].low)
              : share,
          )
        : point;
    const isAmong = (others: readonly Point[], point: Point): boolean =>
      others.some((other) => other.every((share, at) => share === point[at]));

    const points: Point[] = [];
    const scores: number[] = [];
    let parameters = priorParameters(ordered);
    let fittedOn = 0;
    let waiting = latinHypercube(initial, axes.length, random)
      .map(snap)
      .filter((point, at, all) => !isAmong(all.slice(0, at), point));

    const propose = (count: number): Point[] => {
      const values = standardise(scores);
      // A few more points hardly move the parameters of a long search, and fitting costs the cube of their number.
      if (points.length > 1.05 * fittedOn) {
        parameters = fitParameters(parameters, ordered, points, values);
        fittedOn = points.length;
      }
      const process = new GaussianProcess(kernelOf(parameters, ordered), points, values);
      const amplitude = process.amplitude();
      let best = Math.max(...values);
      const incumbent = points[values.indexOf(best)];
      const worthOf = (free: Point): number => {
        const point = snap(free);
        const { mean, variance } = process.predict(point);
        return isAmong(process.points, point)
          ? Number.NEGATIVE_INFINITY
          : expectedImprovement(mean, Math.sqrt(amplitude * variance), best);
      };
      for (let proposed = 0; proposed < count; proposed++) {
        const found = maximise(worthOf, incumbent, random);
        if (!found) break;
        const { mean } = process.predict(snap(found));
        process.observe(snap(found), mean);
        best = Math.max(best, mean);
      }
      return process.points.slice(points.length);
    };

    return {
      size: budget,
      ask: () => waiting.map((point) => candidate(point.map((share, at) => along(axes[at], share)))),
      tell(told) {
        points.push(...waiting);
        scores.push(...told);
        waiting = points.length < budget ? propose(Math.min(batch, budget - points.length)) : [];
      },
    };
  },
};

/** Points that fall one into each of `count` equal stretches of every dimension. */
function latinHypercube(count: number, dimensions: number, random: Random): Point[] {
  const strata = Array.from({ length: dimensions }, () => random.shuffle(range(count)));
  return Array.from({ length: count }, (_, at) =>
    Float64Array.from(strata, (order) => (order[at] + random.uniform()) / count),
  );
}

/** To mean 0 and variance 1. A failed trial counts as the worst of the others. */
function standardise(scores: readonly number[]): number[] {
  const worst = Math.min(...scores.filter(Number.isFinite));
  if (!Number.isFinite(worst)) return scores.map(() => 0);
  const values = Float64Array.from(scores, (score) => Math.max(score, worst));
  const { mean, variance } = columnMoments({ rows: values.length, columns: 1, values });
  return Array.from(values, (value) => (value - mean[0]) / (Math.sqrt(variance[0]) || 1));
}
