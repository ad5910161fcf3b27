import {
  type Candidate,
  type Classifier,
  type Inputs,
  type Model,
  messageOf,
  type Random,
  validate,
} from "@pdmbench/core";
import type { Prepared } from "./prepare.js";
import type { Validation } from "./tasks.js";

/** It says nothing of a candidate, so it is never taken as that one's result. */
export function isOutOfMemory(error: unknown): boolean {
  return /allocation failed|failed to allocate|bad_alloc|out of memory|unable to grow|ENOMEM/i.test(messageOf(error));
}

export async function validateAll(
  classifier: Classifier,
  { training, held }: Prepared,
  candidates: readonly Candidate[],
  random: () => Random,
): Promise<Validation[]> {
  // If the shared fit fails, separate ones tell which candidates are to blame.
  const paramsOf = (candidate: Candidate): unknown => validate(classifier.params, candidate, classifier.name);
  const scoreTogether = async (): Promise<Float64Array[] | undefined> =>
    classifier.scoreMany?.(training, held, candidates.map(paramsOf), random());
  const shared = await scoreTogether().catch((error: unknown) => {
    if (isOutOfMemory(error)) throw error;
  });
  const validations: Validation[] = [];
  for (const [index, candidate] of candidates.entries()) {
    const scoreAlone = async (): Promise<Float64Array> => {
      const model = await classifier.fit(training, paramsOf(candidate), random());
      return disposing(model, () => model.score(held));
    };
    try {
      validations.push(checkScores(shared?.[index] ?? (await scoreAlone()), held));
    } catch (error) {
      if (isOutOfMemory(error)) throw error;
      validations.push({ error: messageOf(error) });
    }
  }
  return validations;
}

export async function disposing<Result>(model: Model, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } finally {
    model.dispose();
  }
}

export function checkScores(scores: Float64Array, { rows }: Inputs): Float64Array {
  if (scores.length === rows && scores.every(Number.isFinite)) return scores;
  throw new Error("The model did not give a finite score for every row.");
}
