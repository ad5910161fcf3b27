import { availableParallelism, cpus, totalmem } from "node:os";
import { checksumsOf, type Manifest, type VariantRecord, writeManifest } from "@pdmbench/run-folder";
import type { StartExecutor } from "./executor.js";
import { checkFolder } from "./folder.js";
import type { Plan } from "./plan.js";
import { writeResults } from "./results.js";
import { type JobOptions, runJobs } from "./run-jobs.js";
import { shareRows } from "./shared-rows.js";
import { asData } from "./suite.js";

export interface RunOptions extends JobOptions {
  readonly executor: StartExecutor;
  /** Recorded in `run.json`. */
  readonly command?: readonly string[];
  readonly versions?: Readonly<Record<string, string>>;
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
    checksums: {},
    runs: [...(earlier?.runs ?? []), entry],
  };
  const { finished, failures } = await writeManifest(folder, manifest)
    .then(() => runJobs(plan, folder, manifest, sharing, executor, options))
    .finally(executor.close);
  await writeResults(folder, plan.suite, manifest, finished);
  await writeManifest(folder, {
    ...manifest,
    checksums: await checksumsOf(folder),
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
