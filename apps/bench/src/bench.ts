import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError, sum } from "@pdmbench/core";
import { alignColumns, describeDataset, terminalReport } from "@pdmbench/report";
import { pathName } from "@pdmbench/run-folder";
import { checkFolder, type Plan, parseFolds, planStudy, processPool, runStudy } from "@pdmbench/study";
import { datasetNames, loadDataset } from "./datasets.js";
import { duration, ProgressLine } from "./progress.js";
import { notices, registry } from "./registry.js";
import { loadSuite } from "./suite-file.js";
import { packageVersions } from "./versions.js";

interface BenchOptions {
  readonly suite: string;
  readonly dataset?: readonly string[];
  readonly data?: string;
  readonly models?: readonly string[];
  readonly variants?: readonly string[];
  readonly optimizer?: readonly string[];
  readonly budget?: number;
  readonly folds?: string;
  readonly seed?: number;
  readonly runs?: number;
  readonly horizon?: number;
  readonly quick?: boolean;
  readonly dryRun?: boolean;
  readonly workers?: number;
  readonly out?: string;
}

export async function bench(options: BenchOptions): Promise<void> {
  const plan = await makePlan(options);
  const name = `${pathName(plan.suite.name)}-${plan.study}${options.budget ? `-budget${options.budget}` : ""}`;
  const folder = options.out || join("runs", name);
  await checkFolder(folder, plan);
  const workers = options.workers ?? Math.min(availableParallelism(), countFits(plan));
  const notes = notices(plan.arms.map(({ classifier }) => classifier));
  if (options.dryRun) {
    const arms = plan.arms.map(({ model, variant: { record, runs }, size, classifier }) => [
      model,
      record.name,
      record.optimizer,
      String(size),
      String(runs),
      classifier.implementation,
    ]);
    const table = alignColumns(
      [["Model", "Variant", "Search", "Candidates", "Seeds", "Implementation"], ...arms],
      "lllrr",
    );
    console.log([overview(plan, workers), table, ...notes, `The results would go to ${folder}`].join("\n\n"));
    return;
  }

  console.error(overview(plan, workers));
  const line = new ProgressLine();
  const { failures } = await runStudy(plan, folder, {
    executor: processPool(new URL("./worker.js", import.meta.url), workers),
    command: process.argv.slice(2),
    versions: packageVersions(),
    onProgress: ({ share, armsDone, arms }) => line.update(share, `${armsDone} of ${arms} arms done`),
  }).finally(() => line.stop());
  const report = await terminalReport(folder);
  if (report)
    console.log(
      ["", report, ...notes, `Took ${duration(process.uptime())}. The results are in ${folder}`].join("\n\n").slice(1),
    );
  for (const failure of failures) console.error(`error: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}

async function makePlan(options: BenchOptions): Promise<Plan> {
  const written = await loadSuite(options.suite);
  const { seed = written.seed, horizon = written.horizon, dataset = written.datasets } = options;
  if (options.folds !== undefined && !existsSync(options.folds))
    throw new InputError(`The folds file ${options.folds} does not exist.`);
  return planStudy(
    { ...written, seed, horizon, datasets: datasetNames(dataset) },
    {
      registry,
      models: options.models,
      variants: options.variants,
      optimizers: options.optimizer,
      budget: options.budget,
      runs: options.runs,
      quick: options.quick,
      folds:
        options.folds === undefined
          ? undefined
          : parseFolds({ name: options.folds, bytes: await readFile(options.folds) }),
      loadDataset: (name) => loadDataset(name, options.data),
    },
  );
}

function countFits({ jobs }: Plan): number {
  return sum(jobs.map(({ arm, split }) => split.folds.length * arm.size + 1));
}

function overview(plan: Plan, workers: number): string {
  const { suite, quick, arms, seeds, datasets } = plan;
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const seedText = seeds.length === 1 ? `seed ${seeds[0]}` : `seeds ${seeds[0]} to ${seeds.at(-1)}`;
  return [
    `${suite.name}${quick ? " (QUICK)" : ""}: ${counted(arms.length, "arm")}, ${seedText}, horizon ${suite.horizon}; ${countFits(plan)} fits on ${counted(workers, "worker")}`,
    ...datasets.map(describeDataset),
  ].join("\n");
}
