import { type Classifier, type Objective, thresholds } from "@pdmbench/core";
import { classificationMetric, rulMetrics, type Scored, weightedMetrics, weightedRulMetrics } from "@pdmbench/metrics";
import { higherIsBetter, type Part } from "@pdmbench/run-folder";
import type { Truth } from "./split.js";
import type { Suite } from "./suite.js";

export type Figures = Readonly<Record<string, number>>;

/** A probability or margin is flagged above its threshold, and a predicted RUL at or below the horizon. */
export function thresholdOf(
  { objective, horizon }: Pick<Suite, "objective" | "horizon">,
  { scale }: Classifier,
): number {
  return objective === "rul" ? horizon : thresholds[scale];
}

export function withScores(truth: Truth, score: Float64Array, objective: Objective, threshold: number): Part {
  const predicted = new Int32Array(score.length);
  for (let row = 0; row < score.length; row++) predicted[row] = +(score[row] > threshold === (objective === "failure"));
  return { ...truth, score, predicted };
}

/** With scores that rise with the risk. */
function asRisk(part: Part, objective: Objective): Scored {
  return objective === "rul" ? { ...part, score: part.score.map((left) => -left) } : part;
}

/** Returns what gives every metric of the objective, for any weights of the rows' groups. */
export function weightedFigures(
  part: Part,
  objective: Objective,
  groups: ArrayLike<number>,
  count: number,
): (weights: ArrayLike<number>) => Figures {
  const classification = weightedMetrics(asRisk(part, objective), groups, count);
  if (objective === "failure") return classification;
  const errors = weightedRulMetrics(part, groups, count);
  return (weights) => Object.assign(classification(weights), errors(weights));
}

export function figuresOf(part: Part, objective: Objective): Figures {
  return weightedFigures(part, objective, new Int32Array(part.unit.length), 1)([1]);
}

/** The suite's metric, negated if it is an error, so that higher is better. */
export function searchScore(part: Part, { objective, metric }: Suite): number {
  const value =
    metric === "mse" || metric === "rmse" || metric === "nasa_score"
      ? rulMetrics(part)[metric]
      : classificationMetric(asRisk(part, objective), metric);
  return higherIsBetter(metric) ? value : -value;
}
