import { availableParallelism, cpus, totalmem } from "node:os";
import { messageOf, sum } from "@pdmbench/core";
import {
  armName,
  type FinishedArm,
  type Manifest,
  type VariantRecord,
  writeArm,
  writeFolds,
  writeManifest,
} from "@pdmbench/run-folder";
import PQueue from "p-queue";
import { jobCost } from "./costs.js";
import type { Executor, StartExecutor } from "./executor.js";
import { checkFolder } from "./folder.js";
import type { Plan } from "./plan.js";
import { keyOf, writeResults } from "./results.js";
import { runArm, type Submit } from "./run-arm.js";
import { type Sharing, shareRows } from "./shared-rows.js";
import { asData } from "./suite.js";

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
  const sharing = shareRows(plan);
  const executor = options.executor(sharing.shared);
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
  const place = ({ from }: VariantRecord): number => plan.suite.variants.findIndex(({ name }) => name === from[0]);
  const added = [...plan.arms, ...plan.imported.map(({ finished }) => finished)]
    .map(({ model }) => model)
    .filter((model) => !plan.suite.models.some(({ name }) => name === model));
  const manifest: Manifest = {
    study: plan.study,
    suite: asData(plan.suite),
    quick: plan.quick,
    datasets: merge(earlier?.datasets, plan.datasets, ({ name }) => name),
    variants: merge(earlier?.variants, plan.variants, (variant) => String(place(variant)).padStart(9) + variant.suffix),
    addedModels: [...new Set([...(earlier?.addedModels ?? []), ...added])].sort(),
    seeds: [...new Set([...(earlier?.seeds ?? []), ...plan.seeds])].sort((a, b) => a - b),
    status: "running",
    runs: [...(earlier?.runs ?? []), entry],
  };
  const { finished, failures } = await writeManifest(folder, manifest)
    .then(() => runArms(plan, folder, sharing, executor, options))
    .finally(executor.close);
  await writeResults(folder, plan.suite, manifest, finished);
  await writeManifest(folder, {
    ...manifest,
    status: failures.length > 0 ? "failed" : "finished",
    runs: manifest.runs.with(-1, { ...entry, failures, seconds: (Date.now() - started.getTime()) / 1000 }),
  });
  return { failures };
}

/** The earlier items and the new, each name once. */
function merge<Item extends { name: string }>(
  earlier: readonly Item[] = [],
  added: readonly Item[],
  order: (item: Item) => string,
): Item[] {
  return [...new Map([...earlier, ...added].map((item) => [item.name, item])).values()].sort((a, b) =>
    order(a) < order(b) ? -1 : 1,
  );
}

async function runArms(
  plan: Plan,
  folder: string,
  sharing: Sharing,
  executor: Executor,
  { onProgress }: RunOptions,
): Promise<{ finished: Map<string, FinishedArm>; failures: string[] }> {
  const { jobs } = plan;
  for (const { dataset, seed, engineFolds } of new Set(jobs.map(({ split }) => split))) {
    if (engineFolds) await writeFolds(folder, dataset, seed, engineFolds);
  }
  const allCost = sum(jobs.map(jobCost));
  const finished = new Map<string, FinishedArm>();
  const failures: string[] = [];
  for (const imported of plan.imported) await writeArm(folder, imported.finished, imported);
  let doneCost = 0;
  const report = (): void =>
    onProgress?.({
      share: Math.min(1, doneCost / allCost),
      armsDone: finished.size + failures.length,
      arms: jobs.length,
    });

  // Longest path first, across all arms at once, so that no core idles at the end.
  const queue = new PQueue({ concurrency: executor.workers, autoStart: false });
  const running = jobs.map(async (job) => {
    const { arm, split } = job;
    let left = jobCost(job);
    const advance = (cost: number): void => {
      doneCost += Math.min(cost, left);
      left -= Math.min(cost, left);
      report();
    };
    const submit: Submit = async (task, cost, following) => {
      const outcome = await queue.add(() => executor.run(task), { priority: cost + following });
      advance(cost);
      return outcome;
    };
    const result = await runArm(plan.suite, job, sharing, submit).catch((error: unknown) => {
      failures.push(
        `${armName({ model: arm.model, variant: arm.variant.record.name })} failed on ${split.dataset}, seed ${split.seed}: ${messageOf(error)}`,
      );
    });
    if (result) {
      await writeArm(folder, result.finished, result);
      finished.set(keyOf(result.finished), result.finished);
    }
    advance(left);
  });
  queue.start();
  await Promise.all(running).finally(() => queue.clear());
  return { finished, failures: failures.sort() };
}
