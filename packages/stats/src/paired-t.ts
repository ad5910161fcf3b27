import { InputError, mean, sum } from "@pdmbench/core";
import cdf from "@stdlib/stats-base-dists-t-cdf";
import quantile from "@stdlib/stats-base-dists-t-quantile";

export interface TTestResult {
  readonly statistic: number;
  /** Two-sided. */
  readonly p: number;
  /** The mean of a - b, and its 95% interval. */
  readonly delta: number;
  readonly low: number;
  readonly high: number;
}

/**
 * The paired t-test, as scipy's `ttest_rel`, except that p is 1 where no pair differs.
 *
 * Scores from random splits of one dataset are not independent, because the splits overlap. Giving `testToTrain`,
 * the test rows over the training rows, applies Nadeau and Bengio's (2003) correction: the mean's variance is
 * s² (1/n + testToTrain) in place of s² / n.
 *
 * @example pairedT([2, 4, 6], [1, 2, 3]).statistic // 3.464
 */
export function pairedT(a: readonly number[], b: readonly number[], testToTrain = 0): TTestResult {
  const n = a.length;
  if (n < 2 || b.length !== n || ![...a, ...b].every(Number.isFinite)) {
    throw new InputError("The paired t-test needs two or more pairs of finite numbers.");
  }
  const differences = a.map((value, pair) => value - b[pair]);
  const delta = mean(differences);
  const variance = sum(differences.map((difference) => (difference - delta) ** 2)) / (n - 1);
  const standardError = Math.sqrt(variance * (1 / n + testToTrain));
  const statistic = delta === 0 ? 0 : delta / standardError;
  const margin = quantile(0.975, n - 1) * standardError;
  return { statistic, p: 2 * cdf(-Math.abs(statistic), n - 1), delta, low: delta - margin, high: delta + margin };
}
