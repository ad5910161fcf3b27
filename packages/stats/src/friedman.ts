import { InputError, sum } from "@pdmbench/core";
import { chiSquareTail } from "./chi-square.js";
import { rank } from "./ranks.js";

export interface FriedmanResult {
  readonly statistic: number;
  readonly p: number;
  /** Each arm's mean rank, where 1 is the highest score. */
  readonly meanRanks: readonly number[];
}

/**
 * Friedman's test (Friedman 1937) with the correction for ties, as scipy's `friedmanchisquare`. Each arm has one
 * score for every block. Where every block is one tie, the statistic and p are NaN.
 *
 * @example friedman([[1, 2, 1], [2, 3, 2], [3, 4, 3]]).statistic // 6
 */
export function friedman(arms: readonly (readonly number[])[]): FriedmanResult {
  const [k, n] = [arms.length, arms[0]?.length ?? 0];
  if (k < 3 || n === 0 || arms.some(({ length }) => length !== n)) {
    throw new InputError("Friedman's test needs three or more arms, with scores on the same blocks.");
  }
  const blocks = arms[0].map((_, block) => rank(arms.map((scores) => -scores[block])));
  const rankSums = arms.map((_, arm) => sum(blocks.map(({ ranks }) => ranks[arm])));
  const spread = sum(rankSums.map((total) => (total - (n * (k + 1)) / 2) ** 2));
  const statistic = (12 * spread) / (n * k * (k + 1) - sum(blocks.map(({ ties }) => ties)) / (k - 1));
  return { statistic, p: chiSquareTail(statistic, k - 1), meanRanks: rankSums.map((total) => total / n) };
}
