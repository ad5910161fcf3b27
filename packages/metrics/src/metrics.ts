import { InputError } from "@pdmbench/core";
import { type ConfusionMetric, confusionMetrics } from "./confusion.js";
import { type RankingMetric, rankingMetrics } from "./ranking.js";

export type MetricName = ConfusionMetric | RankingMetric;

/** An undefined metric is NaN. */
export type Metrics = Readonly<Record<MetricName, number>>;

export const metricNames: readonly MetricName[] = [
  "accuracy",
  "precision",
  "recall",
  "f1",
  "macro_f1",
  "roc_auc",
  "balanced_accuracy",
  "healthy_precision",
  "healthy_recall",
  "healthy_f1",
  "weighted_f1",
  "specificity",
  "npv",
  "fpr",
  "mcc",
  "kappa",
  "average_precision",
];

/** For each row: its label (1 is a failure), its score, and whether it was flagged (1) or not (0). */
export interface Scored {
  readonly label: ArrayLike<number>;
  readonly score: ArrayLike<number>;
  readonly predicted: ArrayLike<number>;
}

/**
 * Every metric of these rows.
 *
 * @example classificationMetrics({ label: [0, 1, 1], score: [0.2, 0.4, 0.9], predicted: [0, 0, 1] }).recall // 0.5
 */
export function classificationMetrics(scored: Scored): Metrics {
  return weightedMetrics(scored, new Int32Array(scored.label.length), 1)([1]);
}

/**
 * Returns what gives every metric with each group's rows counted `weights[group]` times, as a bootstrap over
 * engines needs. `groups` gives each row's group, from 0 to `groupCount - 1`.
 */
export function weightedMetrics(
  scored: Scored,
  groups: ArrayLike<number>,
  groupCount: number,
): (weights: ArrayLike<number>) => Metrics {
  const confusion = weightedConfusion(scored, groups, groupCount);
  const ranking = rankingMetrics(scored.label, scored.score, groups, groupCount);
  return (weights) => Object.assign(confusion(weights), ranking(weights));
}

/** One metric. The rows are sorted only if it needs that. */
export function classificationMetric(scored: Scored, name: MetricName): number {
  const counted: Partial<Metrics> = weightedConfusion(scored, new Int32Array(scored.label.length), 1)([1]);
  return counted[name] ?? classificationMetrics(scored)[name];
}

function weightedConfusion(
  { label, score, predicted }: Scored,
  groups: ArrayLike<number>,
  groupCount: number,
): (weights: ArrayLike<number>) => Record<ConfusionMetric, number> {
  if (label.length === 0 || [score, predicted, groups].some(({ length }) => length !== label.length)) {
    throw new InputError("Metrics need one or more rows, each with a label, a score and a prediction.");
  }
  const cells = new Float64Array(4 * groupCount);
  for (let row = 0; row < label.length; row++) {
    if (!isBinary(label[row]) || !isBinary(predicted[row]) || !Number.isFinite(score[row])) {
      throw new InputError(`Row ${row}: a label and a prediction are 0 or 1, and a score is a finite number.`);
    }
    cells[4 * groups[row] + 2 * label[row] + predicted[row]]++;
  }
  return (weights) => {
    let [tn, fp, fn, tp] = [0, 0, 0, 0];
    for (let group = 0; group < groupCount; group++) {
      tn += weights[group] * cells[4 * group];
      fp += weights[group] * cells[4 * group + 1];
      fn += weights[group] * cells[4 * group + 2];
      tp += weights[group] * cells[4 * group + 3];
    }
    return confusionMetrics({ tp, fp, fn, tn });
  };
}

function isBinary(value: number): boolean {
  return value === 0 || value === 1;
}
