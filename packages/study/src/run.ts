import { availableParallelism, cpus, totalmem } from "node:os";
import { messageOf, sum } from "@pdmbench/core";
import { label } from "@pdmbench/data";
import { armName, type FinishedArm, type Manifest, writeArm, writeFolds, writeManifest } from "@pdmbench/run-folder";
import PQueue from "p-queue";
import { armCost } from "./costs.js";
import type { Executor, StartExecutor } from "./executor.js";
import { checkFolder } from "./folder.js";
import type { Plan } from "./plan.js";
import { keyOf, writeResults } from "./results.js";
import { runArm, type Submit, sharedNames, splitOf } from "./run-arm.js";
import type { SharedRows } from "./tasks.js";

export interface Progress {
  /** The share of the estimated work that is done. */
  readonly share: number;
  readonly armsDone: number;
  readonly arms: number;
}

export interface RunOptions {
  readonly executor: StartExecutor;
  /** Recorded in `run.json`. */
  readonly command?: readonly string[];
  readonly versions?: Readonly<Record<string, string>>;
  onProgress?(progress: Progress): void;
}

/** Runs a plan into a folder. An arm that fails does not stop the others: its cause is among the `failures`. */
export async function runStudy(
  plan: Plan,
  folder: string,
  options: RunOptions,
): Promise<{ failures: readonly string[] }> {
  const earlier = await checkFolder(folder, plan);
  const started = new Date();
  const executor = options.executor(sharedRows(plan));
  const entry = {
    started: started.toISOString(),
    command: [...(options.command ?? [])],
    workers: executor.workers,
    versions: { node: process.versions.node, ...options.versions },
    machine: {
      platform: `${process.platform}-${process.arch}`,
      cpu: cpus()[0]?.model ?? "",
      cores: availableParallelism(),
      memory: totalmem(),
    },
    failures: [],
  };
  const datasets = new Map(
    [...(earlier?.datasets ?? []), ...plan.datasets.map(({ record }) => record)].map((record) => [record.name, record]),
  );
  const manifest: Manifest = {
    study: plan.study,
    suite: plan.suite,
    quick: plan.quick,
    datasets: [...datasets.values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    seeds: [...new Set([...(earlier?.seeds ?? []), ...plan.seeds])].sort((a, b) => a - b),
    status: "running",
    runs: [...(earlier?.runs ?? []), entry],
  };
  const { finished, failures } = await writeManifest(folder, manifest)
    .then(() => runArms(plan, folder, executor, options))
    .finally(executor.close);
  await writeResults(folder, plan.suite, manifest, finished);
  await writeManifest(folder, {
    ...manifest,
    status: failures.length > 0 ? "failed" : "finished",
    runs: manifest.runs.with(-1, { ...entry, failures, seconds: (Date.now() - started.getTime()) / 1000 }),
  });
  return { failures };
}

function sharedRows({ datasets, suite }: Plan): Map<string, SharedRows> {
  const shared = new Map<string, SharedRows>();
  for (const dataset of datasets) {
    const { rows, columns, values, unit, cycle } = dataset.test;
    shared.set(sharedNames(dataset).train, label(dataset.train, suite.horizon));
    shared.set(sharedNames(dataset).test, { rows, columns, values, unit, cycle });
  }
  return shared;
}

async function runArms(
  plan: Plan,
  folder: string,
  executor: Executor,
  { onProgress }: RunOptions,
): Promise<{ finished: Map<string, FinishedArm>; failures: string[] }> {
  const jobs = [];
  for (const dataset of plan.datasets) {
    for (const { seed, folds } of dataset.splits) {
      await writeFolds(folder, dataset.record.name, seed, folds);
      const split = splitOf(dataset, seed, folds, plan.suite.horizon);
      jobs.push(...plan.arms.map((arm) => ({ arm, split, cost: armCost(arm, dataset, split.folds.length) })));
    }
  }
  const allCost = sum(jobs.map(({ cost }) => cost));
  const finished = new Map<string, FinishedArm>();
  const failures: string[] = [];
  let doneCost = 0;
  const report = (): void =>
    onProgress?.({
      share: Math.min(1, doneCost / allCost),
      armsDone: finished.size + failures.length,
      arms: jobs.length,
    });

  // Longest path first, across all arms at once, so that no core idles at the end.
  const queue = new PQueue({ concurrency: executor.workers, autoStart: false });
  const submit: Submit = async (task, cost, following) => {
    const outcome = await queue.add(() => executor.run(task), { priority: cost + following });
    doneCost += cost;
    report();
    return outcome;
  };
  const running = jobs.map(async ({ arm, split }) => {
    const result = await runArm(plan.suite, arm, split, submit).catch((error: unknown) => {
      failures.push(`${armName(arm)} failed on ${split.dataset.record.name}, seed ${split.seed}: ${messageOf(error)}`);
    });
    if (result) {
      await writeArm(folder, result.finished, result.modelFile);
      finished.set(keyOf(result.finished), result.finished);
    }
    report();
  });
  queue.start();
  await Promise.all(running).finally(() => queue.clear());
  return { finished, failures: failures.sort() };
}
