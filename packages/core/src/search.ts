import { z } from "zod";
import type { Json, Search } from "./contracts.js";
import type { Candidate } from "./search-space.js";

/** How many candidates an optimizer may ask for. */
export const budgetSchema = z.int().min(1).max(100_000);

/** The budget of an optimizer that is given none and has no size of its own. */
export const DEFAULT_BUDGET = 30;

export type Evaluation<Detail> = { readonly score: number; readonly detail: Detail } | { readonly error: string };

/** A candidate that was asked for. It has a score or, if it failed, an error. */
export const trialSchema = z.object({
  iteration: z.int(),
  params: z.record(z.string(), z.custom<Json>()).readonly(),
  score: z.number().optional(),
  error: z.string().optional(),
});

export type Trial = z.output<typeof trialSchema>;

export interface Best<Detail> {
  readonly params: Candidate;
  readonly score: number;
  readonly detail: Detail;
}

/** The most candidates that a search will be allowed. */
export function sizeOf({ size }: Search, budget?: number): number {
  return Math.min(size ?? budget ?? DEFAULT_BUDGET, budget ?? Number.POSITIVE_INFINITY);
}

/**
 * Asks and tells until the search is over or the budget is spent. A candidate that comes again counts against the
 * budget, but is evaluated once. A tie goes to the earlier candidate, and a failed one never wins.
 */
export async function driveSearch<Detail>(
  search: Search,
  evaluate: (batch: readonly Candidate[]) => Promise<readonly Evaluation<Detail>[]>,
  budget?: number,
): Promise<{ best: Best<Detail>; trials: Trial[] }> {
  const trials: Trial[] = [];
  const known = new Map<string, Pick<Trial, "score" | "error">>();
  const size = sizeOf(search, budget);
  let best: Best<Detail> | undefined;
  for (let iteration = 0; trials.length < size; iteration++) {
    const asked = search.ask();
    if (asked.length === 0) break;
    const batch = asked.slice(0, size - trials.length).map((params) => [JSON.stringify(params), params] as const);
    const fresh = [...new Map(batch)].filter(([key]) => !known.has(key));
    const evaluations = fresh.length > 0 ? await evaluate(fresh.map(([, params]) => params)) : [];
    for (const [index, [key, params]] of fresh.entries()) {
      const evaluation = evaluations[index];
      if ("error" in evaluation) known.set(key, evaluation);
      else if (!Number.isFinite(evaluation.score)) known.set(key, { error: "The score is not a finite number." });
      else {
        known.set(key, { score: evaluation.score });
        if (!best || evaluation.score > best.score) best = { params, ...evaluation };
      }
    }
    for (const [key, params] of batch) trials.push({ iteration, params, ...known.get(key) });
    if (batch.length === asked.length)
      search.tell(trials.slice(-batch.length).map(({ score }) => score ?? Number.NEGATIVE_INFINITY));
  }
  if (!best) throw new Error(trials[0]?.error ?? "The optimizer asked for no candidates.");
  return { best, trials };
}

/** A search that asks for these candidates, all at once. */
export function singleBatch(candidates: readonly Candidate[]): Search {
  let waiting = candidates;
  return {
    size: candidates.length,
    ask: () => waiting,
    tell() {
      waiting = [];
    },
  };
}
