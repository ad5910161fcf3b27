import { rm } from "node:fs/promises";
import { join } from "node:path";
import { unitLabel } from "@pdmbench/data";
import {
  checksumsOf,
  readFinished,
  tidyJournal,
  withLock,
  writeArm,
  writeFolds,
  writeManifest,
  writeTraces,
} from "@pdmbench/run-folder";
import { agendaOf } from "./agenda.js";
import { type Code, identityOf } from "./arm-identity.js";
import type { StartExecutor } from "./executor.js";
import { checkFolder } from "./folder.js";
import { describeMachine, extendManifest } from "./manifest.js";
import type { Plan } from "./plan.js";
import { type Running, runJobs } from "./run-jobs.js";
import { shareRows } from "./shared-rows.js";
import { tracesOf } from "./traces.js";

export interface RunOptions extends Pick<Running, "onProgress"> {
  readonly executor: StartExecutor;
  /** With it, whatever the folder holds from the same code is kept, and an unfinished run goes on where it stopped. */
  readonly code?: Code;
  /** Whether to explain each model's best variant, for the first seed. By default it does. */
  readonly explain?: boolean;
  /** Recorded in `run.json`. */
  readonly command?: readonly string[];
  readonly versions?: Readonly<Record<string, string>>;
  /** Called at the end, while the folder is still locked. */
  onFinished?(): Promise<void>;
}

/** Runs a plan into a folder. An arm that fails does not stop the others: its cause is among the `failures`. */
export async function runStudy(
  plan: Plan,
  folder: string,
  options: RunOptions,
): Promise<{ failures: readonly string[] }> {
  // Before the lock too, which must not be left in a folder that is not ours.
  await checkFolder(folder, plan);
  return withLock(folder, async () => {
    const failures = await runLocked(plan, folder, options);
    await options.onFinished?.();
    return { failures };
  });
}

async function runLocked(plan: Plan, folder: string, options: RunOptions): Promise<string[]> {
  const started = new Date();
  const manifest = extendManifest(await checkFolder(folder, plan), plan);
  const sharing = shareRows(plan);
  const { items, imported } = await agendaOf(
    plan,
    folder,
    manifest,
    (job) => identityOf(plan, job, sharing, options.code),
    options.explain ?? true,
  );
  const whole = await readFinished(folder).catch(() => undefined);
  if (items.length + imported.length === 0 && whole?.status === "finished") return [];

  const executor = items.length > 0 ? await options.executor(sharing.store) : undefined;
  const entry = {
    started: started.toISOString(),
    command: [...(options.command ?? [])],
    workers: executor?.workers ?? 0,
    versions: { node: process.versions.node, ...options.versions },
    machine: describeMachine(),
    failures: [],
  };
  const work = async (): ReturnType<typeof runJobs> => {
    await writeManifest(folder, { ...manifest, runs: [...manifest.runs, entry] });
    await rm(join(folder, "report.html"), { force: true });
    await writeDescriptions(plan, folder);
    for (const arm of imported) await writeArm(folder, arm.finished, arm);
    return executor
      ? runJobs({ plan, folder, manifest, sharing, onProgress: options.onProgress }, items, executor)
      : { finished: new Map(), failures: [] };
  };
  // The statistics are slow to load, and neither a worker nor `predict` needs them. They load while the workers start.
  const [{ finished, failures }, { writeResults }] = await Promise.all([
    work().finally(() => executor?.close()),
    import("./results.js"),
  ]);
  await tidyJournal(
    folder,
    plan.datasets.map(({ name }) => name),
  );
  await writeResults(folder, plan.suite, manifest, finished);
  await writeManifest(folder, {
    ...manifest,
    checksums: await checksumsOf(folder),
    status: failures.length > 0 ? "failed" : "finished",
    runs: [...manifest.runs, { ...entry, failures, seconds: (Date.now() - started.getTime()) / 1000 }],
  });
  return failures;
}

/** The folds, and the sensor traces that a report draws. */
async function writeDescriptions({ suite, datasets, jobs }: Plan, folder: string): Promise<void> {
  const splits = [...new Set(jobs.map(({ split }) => split))];
  for (const { dataset, seed, train, engineFolds = new Map() } of splits) {
    const rows = Array.from(engineFolds, ([unit, fold]) => ({ unit: unitLabel(train, unit), fold }));
    if (rows.length > 0) await writeFolds(folder, dataset, seed, rows);
  }
  for (const { name, origin } of datasets) {
    const own = splits.filter(({ dataset }) => dataset === name);
    const split = own.find(({ kind }) => kind !== "rows") ?? own[0];
    if (split) await writeTraces(folder, name, tracesOf(split.train, origin, suite));
  }
}
