import { indicesWhere, mean, quantiles, type Random, sum } from "@pdmbench/core";

const ALPHA = 0.05;

/** For each resample, how often each of `count` units is drawn. */
export function drawResamples(count: number, resamples: number, random: Random): Int32Array[] {
  return Array.from({ length: resamples }, () => {
    const draws = new Int32Array(count);
    for (let draw = 0; draw < count; draw++) draws[random.below(count)]++;
    return draws;
  });
}

/** The central 95% of the replicates that are not NaN, interpolated as numpy's `nanpercentile` does. */
export function percentileInterval(replicates: ArrayLike<number>): [low: number, high: number] {
  const [low, high] = quantiles(replicates, [ALPHA / 2, 1 - ALPHA / 2]);
  return [low, high];
}

export interface BootstrapDifference {
  readonly delta: number;
  /** delta over its bootstrap standard error. */
  readonly statistic: number;
  readonly p: number;
  readonly pAdjusted: number;
  /** With 95% confidence, all the pairs' intervals hold their true differences at once. */
  readonly low: number;
  readonly high: number;
}

interface Estimate {
  readonly value: number;
  /** The value on each resample. All arms must share the resamples. */
  readonly replicates: ArrayLike<number>;
}

/**
 * Compares pairs of arms by the single-step max-t bootstrap (Westfall and Young 1993): each difference is judged
 * against the greatest standardised error of any pair in a resample. An interval leaves out 0 exactly when the
 * adjusted p is below 0.05. A resample in which any arm is NaN is dropped.
 */
export function pairedBootstrap(pairs: readonly (readonly [Estimate, Estimate])[]): BootstrapDifference[] {
  const arms = [...new Set(pairs.flat())];
  const kept = indicesWhere(arms[0]?.replicates.length ?? 0, (at) =>
    arms.every(({ replicates }) => !Number.isNaN(replicates[at])),
  );
  const greatest = new Float64Array(kept.length);
  const differences = pairs.map(([a, b]) => {
    const delta = a.value - b.value;
    const errors = new Float64Array(kept).map((at) => a.replicates[at] - b.replicates[at] - delta);
    const bias = mean(errors);
    const standardError = Math.sqrt(sum(errors.map((error) => (error - bias) ** 2)) / (kept.length - 1));
    const standardise = (value: number): number => (Math.abs(value) < 1e-12 ? 0 : value / standardError);
    const sizes = errors.map((error) => Math.abs(standardise(error)));
    sizes.forEach((size, at) => {
      greatest[at] = Math.max(greatest[at], size);
    });
    return { delta, standardError, statistic: standardise(delta), sizes };
  });
  const critical = greatest.sort()[kept.length + 1 - Math.ceil(ALPHA * (kept.length + 1))] ?? Number.POSITIVE_INFINITY;
  const tail = (sizes: Float64Array, statistic: number): number =>
    sizes.reduce((count, size) => count + (size < Math.abs(statistic) ? 0 : 1), 1) / (sizes.length + 1);
  return differences.map(({ delta, standardError, statistic, sizes }) => ({
    delta,
    statistic,
    p: tail(sizes, statistic),
    pAdjusted: tail(greatest, statistic),
    low: delta - critical * standardError,
    high: delta + critical * standardError,
  }));
}
