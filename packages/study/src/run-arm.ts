import { type Candidate, driveSearch, type Evaluation, mean } from "@pdmbench/core";
import type { FinishedArm, ModelFiles, Part } from "@pdmbench/run-folder";
import { paramsOf } from "./arms.js";
import { blendLearner } from "./blend/learner.js";
import { type ArmContext, classifierLearner } from "./learner.js";
import type { Job } from "./plan.js";
import type { Submit } from "./scheduler.js";
import { searchScore, thresholdOf, withScores } from "./scoring.js";
import type { Sharing } from "./shared-rows.js";
import type { TestSet } from "./split.js";
import type { Suite } from "./suite.js";

/** Searches inside the folds, refits the best candidate on all training rows, and scores each test set once. */
export async function runArm(
  suite: Suite,
  job: Job,
  { nameOf }: Sharing,
  submit: Submit,
): Promise<{ finished: FinishedArm } & ModelFiles> {
  const { arm, split } = job;
  const { objective, horizon, alarms } = suite;
  const seconds = { validate: 0, refit: 0, score: 0, explain: 0 };
  const context: ArmContext = {
    suite,
    job,
    nameOf,
    threshold: thresholdOf(suite, arm.classifier),
    async run(task, cost, following) {
      const outcome = await submit(task, cost, following);
      seconds[task.kind] += outcome.seconds;
      return outcome.output;
    },
  };
  const learner = arm.members ? blendLearner(context, arm.members) : classifierLearner(context);
  const evaluate = async (batch: readonly Candidate[]): Promise<Evaluation<Part[]>[]> =>
    (await learner.validate(batch)).map((parts) =>
      "error" in parts ? parts : { score: mean(parts.map((part) => searchScore(part, suite))), detail: parts },
    );
  const { best, trials } = await driveSearch(arm.startSearch(split.seed), evaluate, arm.variant.record.budget);

  const params = paramsOf(arm, best.params) as Candidate;
  const alarm = alarms && { k: alarms.k, n: alarms.n };
  const description = { params, inputs: split.train.names, objective, horizon, threshold: context.threshold, alarm };
  const { modelFile, onnx, threshold } = await learner.refit(description);
  const scoreOn = async ({ fleet, truth }: TestSet): Promise<Part> => {
    // At once, so that finished models do not pile up in memory.
    const { score, rul } = await context.run(
      { kind: "score", input: { data: nameOf(fleet), modelFile } },
      0,
      Number.MAX_VALUE,
    );
    return { ...withScores(truth, score, objective, threshold), ...rul };
  };
  const predictions = {
    folds: best.detail,
    test: split.test && (await scoreOn(split.test)),
    officialTest: split.officialTest && (await scoreOn(split.officialTest)),
  };
  const finished = {
    dataset: split.dataset,
    model: arm.model,
    variant: arm.variant.record.name,
    seed: split.seed,
    split: arm.split,
    marks: arm.marks,
    implementation: arm.implementation,
    optimizer: arm.variant.record.optimizer,
    params,
    chosen: best.params,
    threshold,
    rulCap: Math.max(0, ...(arm.members ?? []).map(({ cap = 0 }) => cap)) || undefined,
    cvScore: best.score,
    seconds: { tuning: seconds.validate, fit: seconds.refit, predict: seconds.score },
    modelBytes: modelFile.length,
    trials,
    predictions,
  };
  return { finished, modelFile, onnx };
}
