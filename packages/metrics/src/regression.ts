import { dot, InputError } from "@pdmbench/core";

export const rulMetricNames = ["mse", "rmse", "nasa_score"] as const;

export type RulMetrics = Readonly<Record<(typeof rulMetricNames)[number], number>>;

/** For each row: its true RUL, and the predicted one. A row whose true RUL is NaN is left out. */
export interface RulScored {
  readonly rul: ArrayLike<number>;
  readonly score: ArrayLike<number>;
}

/**
 * The errors of predicted RUL. NASA's score (Saxena et al. 2008) is a sum over the rows that punishes a late
 * prediction more than an early one: exp(d / 10) - 1 for d = predicted - true above 0, and exp(-d / 13) - 1 below.
 *
 * @example rulMetrics({ rul: [20], score: [30] }).nasa_score // e - 1
 */
export function rulMetrics(scored: RulScored): RulMetrics {
  return weightedRulMetrics(scored, new Int32Array(scored.rul.length), 1)([1]);
}

/** As `weightedMetrics`, for RUL. */
export function weightedRulMetrics(
  { rul, score }: RulScored,
  groups: ArrayLike<number>,
  groupCount: number,
): (weights: ArrayLike<number>) => RulMetrics {
  if (rul.length === 0 || score.length !== rul.length)
    throw new InputError("Metrics need one or more rows, each with a RUL and a score.");
  const [rows, squares, penalties] = [0, 0, 0].map(() => new Float64Array(groupCount));
  for (let row = 0; row < rul.length; row++) {
    if (Number.isNaN(rul[row])) continue;
    const late = score[row] - rul[row];
    if (!Number.isFinite(late)) throw new InputError(`Row ${row}: a RUL and a score are finite numbers.`);
    rows[groups[row]]++;
    squares[groups[row]] += late * late;
    penalties[groups[row]] += Math.expm1(late > 0 ? late / 10 : -late / 13);
  }
  return (weights) => {
    const mse = dot(squares, weights) / dot(rows, weights);
    return { mse, rmse: Math.sqrt(mse), nasa_score: dot(penalties, weights) };
  };
}
