import { type Candidate, sum } from "@pdmbench/core";
import type { FinishedArm, Journal, ModelFiles, Part } from "@pdmbench/run-folder";
import { paramsOf } from "./arms.js";
import { blendLearner } from "./blend/learner.js";
import { type ArmContext, classifierLearner } from "./learner.js";
import type { Job } from "./plan.js";
import type { Submit } from "./scheduler.js";
import { thresholdOf, withScores } from "./scoring.js";
import { searchArm } from "./search.js";
import type { Sharing } from "./shared-rows.js";
import type { TestSet } from "./split.js";
import type { Suite } from "./suite.js";
import type { Task } from "./tasks.js";

/** Searches inside the folds, refits the best candidate on all training rows, and scores each test set once. */
export async function runArm(
  suite: Suite,
  job: Job,
  { nameOf }: Sharing,
  submit: Submit,
  journal: Journal,
): Promise<{ finished: FinishedArm } & ModelFiles> {
  const { arm, split } = job;
  const { objective, horizon, alarms } = suite;
  // Each task's seconds are noted in the map that was current when it was submitted.
  let timings = new Map<Task, number>();
  const watch = (): Map<Task, number> => {
    timings = new Map();
    return timings;
  };
  const beforeSearch = watch();
  const context: ArmContext = {
    suite,
    job,
    nameOf,
    threshold: thresholdOf(suite, arm.classifier),
    async run(task, cost, following) {
      const noted = timings;
      const { output, seconds } = await journal.remember(task, () => submit(task, cost, following));
      noted.set(task, seconds);
      return output;
    },
  };
  const learner = arm.members ? blendLearner(context, arm.members) : classifierLearner(context);
  const { best, trials, time } = await searchArm(context, learner, journal, watch);

  const fitting = watch();
  const params = paramsOf(arm, best.params) as Candidate;
  const alarm = alarms && { k: alarms.k, n: alarms.n };
  const description = { params, inputs: split.train.names, objective, horizon, threshold: context.threshold, alarm };
  const { modelFile, onnx, threshold } = await learner.refit(description);
  const scoring = watch();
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
  const [early, fit, predict] = [beforeSearch, fitting, scoring].map((noted) => [...noted.values()]);
  const chain = time.chain + Math.max(0, ...early) + Math.max(...fit) + sum(predict);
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
    seconds: { tuning: sum(early) + time.all, fit: sum(fit), predict: sum(predict), chain },
    modelBytes: modelFile.length,
    trials,
    predictions,
  };
  return { finished, modelFile, onnx };
}
