import { availableParallelism } from "node:os";
import { join } from "node:path";
import { groupBy, sum } from "@pdmbench/core";
import { alignColumns, describeDataset, terminalReport, writeReport } from "@pdmbench/report";
import { pathName } from "@pdmbench/run-folder";
import { checkFolder, type Plan, runStudy } from "@pdmbench/study";
import { makePlan, type StudyOptions } from "./make-plan.js";
import { nounOf } from "./plugin-shapes.js";
import { loadPlugins, type Plugin } from "./plugins.js";
import { duration, ProgressLine } from "./progress.js";
import { notices } from "./registry.js";
import { packageVersions } from "./versions.js";
import { localWorkers } from "./workers.js";

interface BenchOptions extends StudyOptions {
  readonly plugin?: readonly string[];
  readonly explain?: boolean;
  readonly dryRun?: boolean;
  readonly workers?: number;
  readonly out?: string;
}

export async function bench(options: BenchOptions): Promise<void> {
  const { registry, plugins } = await loadPlugins(options.plugin);
  const plan = await makePlan(options, registry);
  // A user's file changes under its name, and each version is a study of its own.
  const own = plan.datasets.find(({ origin }) => origin === "own");
  const name = `${pathName(plan.suite.name)}-${plan.study}${own ? `-${own.train.sha256.slice(0, 6)}${own.test?.sha256.slice(0, 6) ?? ""}` : ""}${options.budget ? `-budget${options.budget}` : ""}`;
  const folder = options.out || join("runs", name);
  await checkFolder(folder, plan);
  const workers = options.workers ?? Math.min(availableParallelism(), countFits(plan) || 1);
  const notes = [...notices(plan.arms.map(({ classifier }) => classifier)), ...unusedPlugins(plugins, plan)];
  if (options.dryRun) {
    const arms = plan.arms.map(({ model, variant: { record, runs }, size, implementation }) => [
      model,
      record.name,
      record.optimizer,
      String(size),
      String(runs),
      implementation,
    ]);
    const imported = [...groupBy(plan.imported, ({ finished }) => finished.model).values()].map(([{ finished }]) => [
      finished.model,
      finished.variant,
      "",
      "",
      "",
      finished.implementation,
    ]);
    const table = alignColumns(
      [["Model", "Variant", "Search", "Candidates", "Seeds", "Implementation"], ...arms, ...imported],
      "lllrr",
    );
    console.log([overview(plan, workers), table, ...notes, `The results would go to ${folder}`].join("\n\n"));
    return;
  }

  console.error(overview(plan, workers));
  const line = new ProgressLine();
  const { failures } = await runStudy(plan, folder, {
    executor: localWorkers(workers, plugins),
    explain: options.explain,
    command: process.argv.slice(2),
    versions: {
      ...packageVersions(),
      ...Object.fromEntries(plugins.map(({ source, digest }) => [`plug-in ${source}`, digest])),
    },
    onProgress: ({ share, armsDone, arms }) => line.update(share, `${armsDone} of ${arms} arms done`),
  }).finally(() => line.stop());
  const report = await terminalReport(folder);
  if (report) {
    const page = await writeReport(folder);
    const ending = `Took ${duration(process.uptime())}. The results are in ${folder}, and the report is ${page}`;
    console.log(`\n${[report, ...notes, ending].join("\n\n")}`);
  }
  for (const failure of failures) console.error(`error: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}

function unusedPlugins(plugins: readonly Plugin[], { arms }: Plan): string[] {
  const used = arms.flatMap(({ classifier, variant, pipeline }) => [
    classifier.name,
    variant.record.optimizer,
    pipeline.resampler?.name,
  ]);
  const ways = { classifiers: "--models", optimizers: "--optimizer", resamplers: "a suite's variant" };
  return plugins
    .filter(({ exported }) => !exported.some(({ value }) => used.includes(value.name)))
    .map(
      ({ source, exported: [{ kind, value }] }) =>
        `Note: nothing from ${source} is in this run. Name the ${nounOf(kind)} ${value.name} in ${ways[kind]}.`,
    );
}

function countFits({ jobs }: Plan): number {
  return sum(
    jobs.map(({ arm, split }) =>
      arm.members ? arm.members.length * (split.folds.length + 1) : split.folds.length * arm.size + 1,
    ),
  );
}

function overview(plan: Plan, workers: number): string {
  const { suite, quick, arms, seeds, datasets } = plan;
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const seedText = seeds.length === 1 ? `seed ${seeds[0]}` : `seeds ${seeds[0]} to ${seeds.at(-1)}`;
  return [
    `${suite.name}${quick ? " (QUICK)" : ""}: ${counted(arms.length, "arm")}, ${seedText}, horizon ${suite.horizon}; ${countFits(plan)} fits on ${counted(workers, "worker")}`,
    ...datasets.flatMap((dataset) => [describeDataset(dataset), ...dataset.notes]),
  ].join("\n");
}
