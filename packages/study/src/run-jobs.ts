import { messageOf, sum } from "@pdmbench/core";
import {
  armName,
  type FinishedArm,
  isExplained,
  type Manifest,
  openJournal,
  readModelFile,
  retireArm,
  writeArm,
  writeExplanation,
} from "@pdmbench/run-folder";
import { bestRecord, type Item } from "./agenda.js";
import { armKeyOf, keyOf } from "./arm-identity.js";
import { jobCost } from "./costs.js";
import type { Executor } from "./executor.js";
import { explainArm, explainCost } from "./explain-arm.js";
import type { Job, Plan } from "./plan.js";
import { runArm } from "./run-arm.js";
import { type Submit, scheduler } from "./scheduler.js";
import type { Sharing } from "./shared-rows.js";

export interface Progress {
  /** The share of the estimated work that is done. */
  readonly share: number;
  readonly armsDone: number;
  /** Those that the folder did not hold already. */
  readonly arms: number;
}

export interface Running {
  readonly plan: Plan;
  readonly folder: string;
  readonly manifest: Manifest;
  readonly sharing: Sharing;
  onProgress?(progress: Progress): void;
}

/** Does what is left to do, and writes each arm as it finishes. A file that cannot be written ends it all. */
export async function runJobs(
  { plan, folder, manifest, sharing, onProgress }: Running,
  items: readonly Item[],
  executor: Executor,
): Promise<{ finished: Map<string, FinishedArm>; failures: string[] }> {
  const jobs = items.flatMap((item) => item.jobs);
  const allCost = sum([
    ...jobs.map(jobCost),
    ...items.map(({ model, isToExplain }) => (isToExplain ? explainCost(model, plan) : 0)),
  ]);
  const finished = new Map<string, FinishedArm>();
  const failures: string[] = [];
  let [doneCost, armsDone] = [0, 0];
  const { under, stop } = scheduler(executor);

  /** Does some work of about this cost. If it throws, that is a failure of the job, and of no other. */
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
    const failed = new AbortController();
    const submit = under(failed.signal);
    try {
      return await work((task, taken, following) => submit(task, taken, following).finally(() => advance(taken)));
    } catch (error) {
      failed.abort();
      if (error instanceof Error && "syscall" in error) throw error;
      const key = armKeyOf(job);
      failures.push(`${armName(key)} failed on ${key.dataset}, seed ${key.seed}: ${messageOf(error)}`);
      return undefined;
    } finally {
      advance(left);
    }
  };

  const runJob = async (job: Item["jobs"][number]): Promise<void> => {
    const journal = openJournal(folder, armKeyOf(job), job.identity);
    const result = await attempt(job, jobCost(job), (submit) =>
      runArm(plan.suite, job, sharing, submit, journal).finally(() => armsDone++),
    );
    // What other code or data gave must not stand in for it.
    if (!result) return retireArm(folder, armKeyOf(job));
    await writeArm(folder, { ...result.finished, identity: job.identity }, result);
    finished.set(keyOf(result.finished), result.finished);
    await journal.clear();
  };

  const explainBest = async (job: Job): Promise<void> => {
    const best = await bestRecord(folder, manifest, job);
    if (!best || isExplained(folder, best)) return;
    const journal = openJournal(folder, best, String(best.identity));
    const modelFile = await readModelFile(folder, best);
    const rows = await attempt(job, explainCost(job, plan), (submit) =>
      explainArm(plan, job, modelFile, sharing, (task, ...costs) =>
        journal.remember(task, () => submit(task, ...costs)),
      ),
    );
    if (!rows) return;
    await writeExplanation(folder, best, rows);
    await journal.clear();
  };

  const running = items.map(async ({ model, jobs: variants, isToExplain }) => {
    await Promise.all(variants.map(runJob));
    if (isToExplain) await explainBest(model);
  });
  await Promise.all(running).finally(stop);
  return { finished, failures: failures.sort() };
}
