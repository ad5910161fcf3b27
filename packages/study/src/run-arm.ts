import { type Candidate, driveSearch, type Evaluation, mean } from "@pdmbench/core";
import type { FinishedArm, ModelFiles, Part } from "@pdmbench/run-folder";
import { paramsOf } from "./arms.js";
import { foldCost, refitCost } from "./costs.js";
import type { Job } from "./plan.js";
import type { Submit } from "./scheduler.js";
import { searchScore, thresholdOf, withScores } from "./scoring.js";
import type { Sharing } from "./shared-rows.js";
import type { TestSet } from "./split.js";
import type { Suite } from "./suite.js";
import type { Task, Tasks } from "./tasks.js";

/** Searches inside the folds, refits the best candidate on all training rows, and scores each test set once. */
export async function runArm(
  suite: Suite,
  job: Job,
  { nameOf }: Sharing,
  submit: Submit,
): Promise<{ finished: FinishedArm } & ModelFiles> {
  const { arm, split } = job;
  const { classifier, pipeline, variant } = arm;
  const { seed, folds } = split;
  const { objective, horizon } = suite;
  const threshold = thresholdOf(suite, classifier);
  const training = { data: nameOf(split.train), seed, pipeline, classifier: classifier.name };
  const refit = refitCost(job);
  const seconds = { validate: 0, refit: 0, score: 0, explain: 0 };
  const run = async <Kind extends keyof Tasks>(
    task: Task<Kind>,
    cost: number,
    following: number,
  ): Promise<Tasks[Kind]["output"]> => {
    const outcome = await submit(task, cost, following);
    seconds[task.kind] += outcome.seconds;
    return outcome.output;
  };

  const evaluateTogether = async (group: readonly Candidate[]): Promise<Evaluation<Part[]>[]> => {
    const candidates = group.map((candidate) => ({ ...arm.fixed, ...candidate }));
    // A candidate that the classifier refuses fails in its task, like any other.
    const accepted = candidates.flatMap((candidate) => classifier.params.safeParse(candidate).data ?? []);
    const byFold = await Promise.all(
      folds.map((_, index) =>
        run(
          {
            kind: "validate",
            input: { ...training, held: { folds: nameOf(split.foldOf), fold: index + 1 }, candidates },
          },
          foldCost(job, accepted),
          refit,
        ),
      ),
    );
    return group.map((_, index) => {
      const parts: Part[] = [];
      for (const [fold, validations] of byFold.entries()) {
        const validation = validations[index];
        if ("error" in validation) return validation;
        parts.push(withScores(folds[fold], validation, objective, threshold));
      }
      return { score: mean(parts.map((part) => searchScore(part, suite))), detail: parts };
    });
  };
  const evaluate = async (batch: readonly Candidate[]): Promise<Evaluation<Part[]>[]> => {
    const groups = classifier.scoreMany ? [batch] : batch.map((one) => [one]);
    return (await Promise.all(groups.map(evaluateTogether))).flat();
  };
  const { best, trials } = await driveSearch(arm.startSearch(seed), evaluate, variant.record.budget);

  const params = paramsOf(arm, best.params) as Candidate;
  const description = { params, inputs: split.train.names, objective, horizon, threshold };
  const { modelFile, onnx } = await run({ kind: "refit", input: { ...training, description } }, refit, 0);
  // At once, so that finished models do not pile up in memory.
  const score = async ({ fleet, truth }: TestSet): Promise<Part> =>
    withScores(
      truth,
      await run({ kind: "score", input: { data: nameOf(fleet), modelFile } }, 0, Number.MAX_VALUE),
      objective,
      threshold,
    );
  const predictions = {
    folds: best.detail,
    test: await score(split.test),
    officialTest: split.officialTest && (await score(split.officialTest)),
  };
  const finished = {
    dataset: split.dataset,
    model: arm.model,
    variant: variant.record.name,
    seed,
    split: arm.split,
    marks: arm.marks,
    implementation: classifier.implementation,
    optimizer: variant.record.optimizer,
    params,
    chosen: best.params,
    cvScore: best.score,
    seconds: { tuning: seconds.validate, fit: seconds.refit, predict: seconds.score },
    modelBytes: modelFile.length,
    trials,
    predictions,
  };
  return { finished, modelFile, onnx };
}
