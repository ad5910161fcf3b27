import { InputError, mean, sum } from "@pdmbench/core";
import { chiSquareTail } from "./chi-square.js";
import { rank } from "./ranks.js";

export interface WilcoxonResult {
  /** The smaller of the two rank sums. */
  readonly statistic: number;
  /** Two-sided. */
  readonly p: number;
  /** The mean of a - b. */
  readonly delta: number;
  /** r = |Z| / √N, where N counts the pairs that differ. */
  readonly effect: number;
}

/**
 * Wilcoxon's signed-rank test (Wilcoxon 1945) with scipy's defaults. Differences are rounded to 12 places, and
 * zeros dropped. The p-value is exact up to 50 pairs, or up to 13 where there are ties or zeros; beyond that it is
 * normal, with the correction for ties and none for continuity. Where no pair differs, p is 1.
 *
 * @example wilcoxon([2, 4, 6, 8, 10], [1, 2, 3, 4, 5]).p // 0.0625
 */
export function wilcoxon(a: readonly number[], b: readonly number[]): WilcoxonResult {
  if (a.length === 0 || a.length !== b.length) throw new InputError("Wilcoxon's test needs two lists of one length.");
  const all = a.map((value, pair) => value - b[pair]);
  const differences = all.map((difference) => Number(difference.toFixed(12))).filter((difference) => difference !== 0);
  const n = differences.length;
  if (n === 0) return { statistic: 0, p: 1, delta: mean(all), effect: 0 };
  const { ranks, ties } = rank(differences.map(Math.abs));
  const positive = sum(ranks.filter((_, pair) => differences[pair] > 0));
  const statistic = Math.min(positive, (n * (n + 1)) / 2 - positive);
  const zSquared = (statistic - (n * (n + 1)) / 4) ** 2 / ((n * (n + 1) * (2 * n + 1)) / 24 - ties / 48);
  const isExact = a.length <= (ties === 0 && n === a.length ? 50 : 13);
  const p = isExact ? Math.min(1, 2 * lowerTail(ranks, statistic)) : chiSquareTail(zSquared, 1);
  return { statistic, p, delta: mean(all), effect: Math.sqrt(zSquared / n) };
}

/** The share of all ways to sign the ranks whose positive sum is at most `statistic`. Doubled, ranks are whole. */
function lowerTail(ranks: readonly number[], statistic: number): number {
  const ways = new Float64Array(2 * statistic + 1);
  ways[0] = 1;
  for (const value of ranks) {
    for (let total = ways.length - 1; total >= 2 * value; total--) ways[total] += ways[total - 2 * value];
  }
  return sum(ways) / 2 ** ranks.length;
}

/** Cohen's conventions for r: medium from 0.3, and large from 0.5. */
export function effectLabel(effect: number): "small" | "medium" | "large" {
  if (effect < 0.3) return "small";
  return effect < 0.5 ? "medium" : "large";
}
