import { indicesWhere } from "@pdmbench/core";
import { ALPHA, higherIsBetter, type TestRow } from "@pdmbench/run-folder";
import { effectLabel, friedman, holm, wilcoxon } from "@pdmbench/stats";

export type Pair<Item> = readonly [Item, Item];

export function allPairs<Item>(items: readonly Item[]): Pair<Item>[] {
  return items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b] as const));
}

/** An arm with one score for each block. */
export interface Ranked {
  readonly name: string;
  readonly scores: readonly number[];
}

/**
 * Wilcoxon-Holm on these pairs. With `isGated`, Friedman's test on all their arms comes first, if there are three or
 * more, and the pairs are tested only if it finds a difference. A block is dropped if any arm's score is undefined.
 */
export function rankTests(
  pairs: readonly Pair<Ranked>[],
  blocks: TestRow["blocks"],
  metric: string,
  isGated: boolean,
): Partial<TestRow>[] {
  const arms = [...new Set(pairs.flat())];
  const defined = indicesWhere(arms[0]?.scores.length ?? 0, (block) =>
    arms.every(({ scores }) => Number.isFinite(scores[block])),
  );
  const n = defined.length;
  if (n < 2) return [];
  const scoresOf = ({ scores }: Ranked): number[] => Array.from(defined, (block) => scores[block]);
  // The least p that any pair can reach: one arm ahead in every block, and Holm's largest factor.
  const leastP = Math.min(1, (pairs.length * 2) / 2 ** n);
  const note =
    leastP < ALPHA
      ? ""
      : `With ${n} ${blocks}, no pair can be significant: the least adjusted p is ${Number(leastP.toPrecision(3))}.`;

  const rows: Partial<TestRow>[] = [];
  if (isGated && arms.length > 2) {
    const { statistic, p, meanRanks } = friedman(arms.map(scoresOf));
    const ranks = arms.map(({ name }, at) => [
      name,
      higherIsBetter(metric) ? meanRanks[at] : arms.length + 1 - meanRanks[at],
    ]);
    rows.push({
      metric,
      blocks,
      test: "friedman",
      n,
      statistic,
      p,
      note,
      mean_ranks: JSON.stringify(Object.fromEntries(ranks)),
    });
    if (!(p < ALPHA)) return rows;
  }
  const results = pairs.map(([a, b]) => wilcoxon(scoresOf(a), scoresOf(b)));
  const adjusted = holm(results.map(({ p }) => p));
  return rows.concat(
    results.map((result, at) => ({
      metric,
      blocks,
      test: "wilcoxon",
      a: pairs[at][0].name,
      b: pairs[at][1].name,
      n,
      ...result,
      p_adjusted: adjusted[at],
      effect_label: effectLabel(result.effect),
      note,
    })),
  );
}
