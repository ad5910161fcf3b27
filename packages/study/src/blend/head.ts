import { type Classifier, type Inputs, Random } from "@pdmbench/core";
import { applyScaling, fitScaling } from "@pdmbench/preprocessing";
import { joinColumns, joinParts, type Part } from "@pdmbench/run-folder";
import { withScores } from "../scoring.js";
import type { Truth } from "../split.js";
import type { Suite } from "../suite.js";
import { applyInterval, fitInterval } from "./interval.js";
import { type Blend, meanRul, type Output, rulMembers, stacked } from "./model.js";
import { chooseThreshold } from "./threshold.js";

/** One fold's rows, with each member's scores of them from a fit without them. */
export interface ScoredFold {
  readonly truth: Truth;
  readonly scores: readonly Float64Array[];
}

export interface Recipe {
  readonly suite: Suite;
  readonly combiner: Classifier;
  readonly params: unknown;
  readonly outputs: readonly Output[];
  readonly seed: number;
}

/** All of a blend that is fitted on its members' scores. */
export interface Head extends Pick<Blend, "combiner" | "interval"> {
  readonly threshold: number;
  apply(fold: ScoredFold): Promise<Part>;
}

export async function fitHead(
  { suite, combiner, params, outputs, seed }: Recipe,
  folds: readonly ScoredFold[],
): Promise<Head> {
  const truth = joinParts(folds.map((fold) => fold.truth));
  const scores = outputs.map((_, member) => joinColumns(folds.map((fold) => fold.scores[member])));
  const scaling = fitScaling("z-score", stacked(outputs, scores));
  const inputsOf = (columns: readonly Float64Array[]): Inputs => applyScaling(scaling, stacked(outputs, columns));
  const training = { ...inputsOf(scores), objective: "failure", target: new Float64Array(truth.label) } as const;
  const model = await combiner.fit(training, params, new Random(seed, "combiner"));
  const threshold = chooseThreshold(await model.score(training), truth, suite);
  const { cap, members } = rulMembers(outputs);
  const rulOf = (columns: readonly Float64Array[]): Float64Array =>
    meanRul(
      members.map((member) => columns[member]),
      cap,
    );
  const interval = members.length > 0 ? fitInterval(rulOf(scores), truth, cap) : undefined;
  return {
    combiner: { classifier: combiner.name, saved: model.save(), scaling },
    interval,
    threshold,
    apply: async (fold) => ({
      ...withScores(fold.truth, await model.score(inputsOf(fold.scores)), "failure", threshold),
      ...(interval && applyInterval(interval, rulOf(fold.scores))),
    }),
  };
}

/** Each fold under a combiner, a threshold and an interval that were fitted on the other folds alone. */
export async function crossFit(recipe: Recipe, folds: readonly ScoredFold[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const [at, fold] of folds.entries())
    parts.push(await (await fitHead(recipe, folds.toSpliced(at, 1))).apply(fold));
  return parts;
}
