import { type Classifier, dot, type Objective, thresholds } from "@pdmbench/core";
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

export function flagsOf(score: Float64Array, objective: Objective, threshold: number): Int32Array {
  const predicted = new Int32Array(score.length);
  for (let row = 0; row < score.length; row++) predicted[row] = +(score[row] > threshold === (objective === "failure"));
  return predicted;
}

export function withScores(truth: Truth, score: Float64Array, objective: Objective, threshold: number): Part {
  return { ...truth, score, predicted: flagsOf(score, objective, threshold) };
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
  rulCap?: number,
): (weights: ArrayLike<number>) => Figures {
  const classification = weightedMetrics(asRisk(part, objective), groups, count);
  const errors =
    objective === "rul"
      ? weightedRulMetrics(part, groups, count)
      : rulCap && estimateFigures(part, rulCap, groups, count);
  return errors ? (weights) => Object.assign(classification(weights), errors(weights)) : classification;
}

/** For a RUL that is estimated up to a cap: its errors against the truth and the capped truth, and its interval's worth. */
function estimateFigures(
  part: Part,
  cap: number,
  groups: ArrayLike<number>,
  count: number,
): (weights: ArrayLike<number>) => Figures {
  const { rul, rul_predicted: score = [], rul_low: low = [], rul_high: high = [] } = part;
  const capped = new Float64Array(rul).map((left) => Math.min(left, cap));
  const [plain, againstCapped] = [rul, capped].map((truth) => weightedRulMetrics({ rul: truth, score }, groups, count));
  const [rows, covered, widths] = [0, 0, 0].map(() => new Float64Array(count));
  capped.forEach((truth, row) => {
    if (Number.isNaN(truth)) return;
    rows[groups[row]]++;
    covered[groups[row]] += +(low[row] <= truth && truth <= high[row]);
    widths[groups[row]] += high[row] - low[row];
  });
  return (weights) => {
    const { rmse, nasa_score } = againstCapped(weights);
    return {
      ...plain(weights),
      capped_rmse: rmse,
      capped_nasa_score: nasa_score,
      rul_coverage: dot(covered, weights) / dot(rows, weights),
      rul_width: dot(widths, weights) / dot(rows, weights),
    };
  };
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
