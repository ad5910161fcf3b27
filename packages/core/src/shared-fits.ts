import { groupBy, maxBy } from "./vector.js";

/**
 * `scoreMany` for a model whose larger fit holds its smaller ones, as 300 boosting rounds hold the first 100.
 * Candidates that differ only in `size` share one call, which gets the largest of them and every size wanted.
 */
export function scoreNested<Size extends string, Params extends Readonly<Record<Size, number | null>>>(
  candidates: readonly Params[],
  size: Size,
  scoreSizes: (largest: Params, sizes: readonly number[]) => readonly Float64Array[],
): Float64Array[] {
  const sizeOf = (index: number): number => candidates[index][size] ?? Number.POSITIVE_INFINITY;
  const scores: Float64Array[] = [];
  const families = groupBy(candidates.keys(), (index) => JSON.stringify({ ...candidates[index], [size]: 0 }));
  for (const family of families.values()) {
    const largest = maxBy(family, sizeOf);
    scoreSizes(candidates[largest], family.map(sizeOf)).forEach((score, member) => {
      scores[family[member]] = score;
    });
  }
  return scores;
}
