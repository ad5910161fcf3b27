import type { Candidate } from "@pdmbench/core";
import type { ModelFiles, Part } from "@pdmbench/run-folder";
import { foldCost, refitCost } from "./costs.js";
import type { Job } from "./plan.js";
import { withScores } from "./scoring.js";
import type { Sharing } from "./shared-rows.js";
import type { Suite } from "./suite.js";
import type { Task, Tasks, Training } from "./tasks.js";

export interface ArmContext extends Pick<Sharing, "nameOf"> {
  readonly suite: Suite;
  readonly job: Job;
  /** The threshold of its classifier's scale. */
  readonly threshold: number;
  run<Kind extends keyof Tasks>(task: Task<Kind>, cost: number, following: number): Promise<Tasks[Kind]["output"]>;
}

/** What an arm's search and its final fit need of a model, whether that is one classifier or a blend. */
export interface Learner {
  /** For each candidate: its out-of-fold rows, fold by fold, or why there are none. */
  validate(batch: readonly Candidate[]): Promise<(Part[] | { readonly error: string })[]>;
  refit(
    description: Tasks["refit"]["input"]["description"],
  ): Promise<ModelFiles & { readonly modelFile: Uint8Array; readonly threshold: number }>;
}

export function trainingOf({ suite: { objective, horizon }, job: { arm, split }, nameOf }: ArmContext): Training {
  return {
    data: nameOf(split.train),
    seed: split.seed,
    pipeline: arm.pipeline,
    classifier: arm.classifier.name,
    target: { objective, horizon },
  };
}

// Handing out and noting a task takes a few milliseconds, so quick candidates share one, up to about this many seconds.
const TASK_SECONDS = 0.2;

function bundles(batch: readonly Candidate[], costOf: (group: readonly Candidate[]) => number): Candidate[][] {
  const groups: Candidate[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const candidate of batch) {
    const cost = costOf([candidate]);
    filled += cost;
    if (filled > TASK_SECONDS) {
      groups.push([]);
      filled = cost;
    }
    groups[groups.length - 1].push(candidate);
  }
  return groups;
}

export function classifierLearner(context: ArmContext): Learner {
  const { suite, job, threshold, nameOf, run } = context;
  const { arm, split } = job;
  const training = trainingOf(context);
  // A candidate that the classifier refuses fails in its task, like any other.
  const costOf = (group: readonly Candidate[]): number =>
    foldCost(
      job,
      group.flatMap((candidate) => arm.classifier.params.safeParse({ ...arm.fixed, ...candidate }).data ?? []),
    );
  const validateTogether: Learner["validate"] = async (group) => {
    const candidates = group.map((candidate) => ({ ...arm.fixed, ...candidate }));
    const cost = costOf(group);
    const byFold = await Promise.all(
      split.folds.map((_, index) => {
        const held = { folds: nameOf(split.foldOf), fold: index + 1 };
        return run({ kind: "validate", input: { ...training, held, candidates } }, cost, refitCost(job));
      }),
    );
    return group.map((_, index) => {
      const parts: Part[] = [];
      for (const [fold, validations] of byFold.entries()) {
        const validation = validations[index];
        if ("error" in validation) return validation;
        parts.push(withScores(split.folds[fold], validation, suite.objective, threshold));
      }
      return parts;
    });
  };
  return {
    async validate(batch) {
      const groups = arm.classifier.scoreMany ? [batch] : bundles(batch, costOf);
      return (await Promise.all(groups.map(validateTogether))).flat();
    },
    refit: async (description) => ({
      ...(await run({ kind: "refit", input: { ...training, description } }, refitCost(job), 0)),
      threshold,
    }),
  };
}
