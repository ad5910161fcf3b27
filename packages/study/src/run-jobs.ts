import { groupBy, messageOf, sum } from "@pdmbench/core";
import { unitLabel } from "@pdmbench/data";
import {
  type ArmKey,
  armKeys,
  armName,
  type FinishedArm,
  isExplained,
  type Manifest,
  readModelFile,
  readRecord,
  writeArm,
  writeExplanation,
  writeFolds,
  writeTraces,
} from "@pdmbench/run-folder";
import { jobCost } from "./costs.js";
import type { Executor } from "./executor.js";
import { explainArm, explainCost } from "./explain-arm.js";
import type { Job, Plan } from "./plan.js";
import { bestVariant, keyOf } from "./results.js";
import { runArm } from "./run-arm.js";
import { type Submit, scheduler } from "./scheduler.js";
import type { Sharing } from "./shared-rows.js";
import { tracesOf } from "./traces.js";

export interface Progress {
  /** The share of the estimated work that is done. */
  readonly share: number;
  readonly armsDone: number;
  readonly arms: number;
}

export interface JobOptions {
  /** Whether to explain each model's best variant, for the first seed. By default it does. */
  readonly explain?: boolean;
  onProgress?(progress: Progress): void;
}

const armKeyOf = ({ arm, split }: Job): ArmKey => ({
  dataset: split.dataset,
  model: arm.model,
  variant: arm.variant.record.name,
  seed: split.seed,
});

/** Runs every job of a plan, and writes each arm as it finishes. */
export async function runJobs(
  plan: Plan,
  folder: string,
  manifest: Manifest,
  sharing: Sharing,
  executor: Executor,
  { explain = true, onProgress }: JobOptions,
): Promise<{ finished: Map<string, FinishedArm>; failures: string[] }> {
  const { jobs } = plan;
  const splits = [...new Set(jobs.map(({ split }) => split))];
  for (const { dataset, seed, train, engineFolds } of splits) {
    if (engineFolds)
      await writeFolds(
        folder,
        dataset,
        seed,
        Array.from(engineFolds, ([unit, fold]) => ({ unit: unitLabel(train, unit), fold })),
      );
  }
  for (const imported of plan.imported) await writeArm(folder, imported.finished, imported);
  for (const { name, origin } of plan.datasets) {
    const own = splits.filter(({ dataset }) => dataset === name);
    const split = own.find(({ kind }) => kind !== "rows") ?? own[0];
    if (split) await writeTraces(folder, name, tracesOf(split.train, origin, plan.suite));
  }

  const models = [
    ...groupBy(jobs, ({ arm, split }) => JSON.stringify([split.dataset, split.seed, arm.model])).values(),
  ];
  const isToExplain = ([{ split }]: readonly Job[]): boolean => explain && split.seed === plan.seeds[0];
  const allCost = sum([...jobs.map(jobCost), ...models.filter(isToExplain).map(([job]) => explainCost(job, plan))]);
  const finished = new Map<string, FinishedArm>();
  const failures: string[] = [];
  let [doneCost, armsDone] = [0, 0];
  const { submit, stop } = scheduler(executor);

  /** Does some work of about this cost. If it throws, that is a failure of the job, and of nothing else. */
  const attempt = async <Result>(
    job: Job,
    cost: number,
    work: (submit: Submit) => Promise<Result>,
  ): Promise<Result | undefined> => {
    let left = cost;
    const advance = (done: number): void => {
      doneCost += Math.min(done, left);
      left -= Math.min(done, left);
      onProgress?.({ share: Math.min(1, doneCost / allCost), armsDone, arms: jobs.length });
    };
    try {
      return await work((task, taken, following) => submit(task, taken, following).finally(() => advance(taken)));
    } catch (error) {
      const key = armKeyOf(job);
      failures.push(`${armName(key)} failed on ${key.dataset}, seed ${key.seed}: ${messageOf(error)}`);
      return undefined;
    } finally {
      advance(left);
    }
  };

  const runJob = async (job: Job): Promise<void> => {
    const result = await attempt(job, jobCost(job), (counted) =>
      runArm(plan.suite, job, sharing, counted).finally(() => armsDone++),
    );
    if (!result) return;
    await writeArm(folder, result.finished, result);
    finished.set(keyOf(result.finished), result.finished);
  };

  /** The best variant may be one that an earlier command left in the folder. */
  const explainBest = async (job: Job): Promise<void> => {
    const keys = armKeys(manifest, job.split.dataset, job.split.seed).filter(({ model }) => model === job.arm.model);
    const records = (await Promise.all(keys.map((key) => readRecord(folder, key)))).flatMap((record) => record ?? []);
    const best = records.length > 0 ? bestVariant(records) : undefined;
    if (!best || isExplained(folder, best)) return;
    const modelFile = await readModelFile(folder, best);
    const rows = await attempt(job, explainCost(job, plan), (counted) =>
      explainArm(plan, job, modelFile, sharing, counted),
    );
    if (rows) await writeExplanation(folder, best, rows);
  };

  const running = models.map(async (variants) => {
    await Promise.all(variants.map(runJob));
    if (isToExplain(variants)) await explainBest(variants[0]);
  });
  await Promise.all(running).finally(stop);
  return { finished, failures: failures.sort() };
}
