import type { Random } from "@pdmbench/core";

/**
 * Minimal variance sampling (Ibragimov and Gusev 2019): a row is kept with probability min(1, √(g² + λ) / μ), and
 * weighs the inverse of that. μ makes the expected sample `share` of the rows.
 *
 * Returns what turns `pairs` into (g, weight) of one sample, given √λ; without it, the mean |g| is used.
 */
export function minimalVarianceSampler(
  pairs: Float64Array,
  weights: Float64Array,
  share: number,
  random: Random,
): (floor: number | undefined) => void {
  const count = weights.length;
  const sizes = new Float64Array(count);
  const small = new Float64Array(count);
  return (floor) => {
    const lambda = (floor ?? weights.reduce((total, _, row) => total + Math.abs(pairs[2 * row]), 0) / count) ** 2;
    for (let row = 0; row < count; row++) sizes[row] = Math.sqrt(pairs[2 * row] ** 2 + lambda) + 1e-300;
    small.set(sizes);
    const mu = share < 1 ? threshold(small, share * count) : 0;
    for (let row = 0; row < count; row++) {
      const inverse = Math.max(1, mu / sizes[row]);
      const weight = inverse * +(random.uniform() * inverse < 1);
      pairs[2 * row] *= weight;
      pairs[2 * row + 1] = weights[row] * weight;
    }
  };
}

/** Solves Σ min(1, size / μ) = wanted. Each pass sets aside the sizes that are sure to be kept, reordering them. */
function threshold(sizes: Float64Array, wanted: number): number {
  for (let mu = Number.POSITIVE_INFINITY, count = sizes.length, last = -1; ; last = count) {
    let [kept, total] = [0, 0];
    for (let at = 0; at < count; at++) {
      const size = sizes[at];
      const isSmall = +(size < mu);
      sizes[kept] = size;
      kept += isSmall;
      total += size * isSmall;
    }
    count = kept;
    const room = wanted - (sizes.length - kept);
    if (kept === last || room <= 0) return mu;
    mu = total / room;
  }
}
