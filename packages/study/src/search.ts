import type { Candidate, Search } from "@pdmbench/core";
import type { Trial } from "@pdmbench/run-folder";

export type Evaluation<Detail> = { readonly score: number; readonly detail: Detail } | { readonly error: string };

export interface Best<Detail> {
  readonly candidate: Candidate;
  readonly score: number;
  readonly detail: Detail;
}

/** Asks and tells until the search is over. A tie goes to the earlier candidate, and a failed one never wins. */
export async function driveSearch<Detail>(
  search: Search,
  evaluate: (batch: readonly Candidate[]) => Promise<readonly Evaluation<Detail>[]>,
): Promise<{ best: Best<Detail>; trials: Trial[] }> {
  const trials: Trial[] = [];
  let best: Best<Detail> | undefined;
  for (let iteration = 0, batch = search.ask(); batch.length > 0; iteration++, batch = search.ask()) {
    const evaluations = await evaluate(batch);
    for (const [index, evaluation] of evaluations.entries()) {
      const params = batch[index];
      if ("error" in evaluation) trials.push({ iteration, params, error: evaluation.error });
      else {
        trials.push({ iteration, params, score: evaluation.score });
        if (!best || evaluation.score > best.score) best = { candidate: params, ...evaluation };
      }
    }
    search.tell(evaluations.map((evaluation) => ("error" in evaluation ? Number.NEGATIVE_INFINITY : evaluation.score)));
  }
  if (!best) throw new Error(trials[0]?.error ?? "The optimizer asked for no candidates.");
  return { best, trials };
}
