import { type Candidate, gather, indicesWhere, mean, Random, range, thresholds } from "@pdmbench/core";
import { type Fleet, label } from "@pdmbench/data";
import { classificationMetrics } from "@pdmbench/metrics";
import type { Folds } from "@pdmbench/preprocessing";
import type { FinishedArm, Part } from "@pdmbench/run-folder";
import { type Arm, paramsOf } from "./arms.js";
import { foldCost, refitCost } from "./costs.js";
import type { PlannedDataset } from "./plan.js";
import { driveSearch, type Evaluation } from "./search.js";
import type { Suite } from "./suite.js";
import type { Outcome, Task, Tasks } from "./tasks.js";

/** What is known of some rows before they are scored. */
export type Truth = Omit<Part, "score" | "predicted">;

/** One dataset with one seed's folds, which all the arms share. */
export interface Split {
  readonly dataset: PlannedDataset;
  readonly seed: number;
  readonly folds: readonly Truth[];
  readonly test: Truth;
}

/** Queues a task that takes about `cost` seconds, and after which its arm has `following` seconds still to go. */
export type Submit = <Kind extends keyof Tasks>(
  task: Task<Kind>,
  cost: number,
  following: number,
) => Promise<Outcome<Kind>>;

export function splitOf(dataset: PlannedDataset, seed: number, folds: Folds, horizon: number): Split {
  const truthOf = (fleet: Fleet, rows: Int32Array): Truth => ({
    unit: gather(fleet.unit, rows),
    cycle: gather(fleet.cycle, rows),
    rul: gather(fleet.rul, rows),
    label: gather(label(fleet, horizon).target, rows),
  });
  const { train, test } = dataset;
  const held = (fold: number): Int32Array => indicesWhere(train.rows, (row) => folds.get(train.unit[row]) === fold);
  return {
    dataset,
    seed,
    folds: Array.from(new Set(folds.values()), (_, index) => truthOf(train, held(index + 1))),
    test: truthOf(test, range(test.rows)),
  };
}

export function withScores(truth: Truth, score: Float64Array, threshold: number): Part {
  return { ...truth, score, predicted: new Int32Array(score.length).map((_, row) => +(score[row] > threshold)) };
}

/** The names under which tasks find a dataset's rows. */
export function sharedNames({ record }: PlannedDataset): { train: string; test: string } {
  return { train: `train-${record.train.sha256}`, test: `test-${record.test.sha256}` };
}

/** Searches inside the folds, refits the best candidate on all training engines, and scores the test engines once. */
export async function runArm(
  suite: Suite,
  arm: Arm,
  split: Split,
  submit: Submit,
): Promise<{ finished: FinishedArm; modelFile: Uint8Array }> {
  const { classifier, pipeline, optimizer } = arm;
  const { dataset, seed, folds } = split;
  const threshold = thresholds[classifier.scale];
  const training = { data: sharedNames(dataset).train, seed, pipeline, classifier: classifier.name };
  const refit = refitCost(arm, dataset);
  let seconds = 0;
  const run = async <Kind extends keyof Tasks>(
    task: Task<Kind>,
    cost: number,
    following: number,
  ): Promise<Tasks[Kind]["output"]> => {
    const outcome = await submit(task, cost, following);
    seconds += outcome.seconds;
    return outcome.output;
  };

  const evaluateTogether = async (group: readonly Candidate[]): Promise<Evaluation<Part[]>[]> => {
    const candidates = group.map((candidate) => ({ ...arm.fixed, ...candidate }));
    const cost = foldCost(
      arm,
      dataset,
      group.map((candidate) => paramsOf(arm, candidate)),
      folds.length,
    );
    const byFold = await Promise.all(
      folds.map(({ unit }, index) =>
        run(
          { kind: "validate", input: { ...training, fold: index + 1, held: [...new Set(unit)], candidates } },
          cost,
          refit,
        ),
      ),
    );
    return group.map((_, index) => {
      const parts: Part[] = [];
      for (const [fold, validations] of byFold.entries()) {
        const validation = validations[index];
        if ("error" in validation) return validation;
        parts.push(withScores(folds[fold], validation, threshold));
      }
      const score = mean(parts.map((part) => classificationMetrics(part)[suite.metric]));
      return Number.isNaN(score) ? { error: `Its ${suite.metric} is undefined on a fold.` } : { score, detail: parts };
    });
  };
  const { best, trials } = await driveSearch(
    optimizer.start(arm.space, arm.optimizerOptions, { random: new Random(seed, "search") }),
    async (batch) =>
      (await Promise.all((classifier.scoreMany ? [batch] : batch.map((one) => [one])).map(evaluateTogether))).flat(),
  );

  const params = paramsOf(arm, best.candidate) as Candidate;
  const modelFile = await run(
    { kind: "refit", input: { ...training, params, inputs: dataset.train.names, horizon: suite.horizon } },
    refit,
    0,
  );
  // At once, so that finished models do not pile up in memory.
  const score = await run(
    { kind: "score", input: { data: sharedNames(dataset).test, modelFile } },
    0,
    Number.MAX_VALUE,
  );
  const finished = {
    dataset: dataset.record.name,
    model: arm.model,
    variant: arm.variant,
    seed,
    implementation: classifier.implementation,
    optimizer: optimizer.name,
    params,
    cvScore: best.score,
    seconds,
    trials,
    predictions: { folds: best.detail, test: withScores(split.test, score, threshold) },
  };
  return { finished, modelFile };
}
