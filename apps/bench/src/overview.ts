import { alignColumns, groupBy, sum } from "@pdmbench/core";
import { describeDataset } from "@pdmbench/report";
import { classifiersOf, costlyModels, type Plan } from "@pdmbench/study";
import { nounOf } from "./plugin-shapes.js";
import type { Plugin } from "./plugins.js";
import { duration } from "./progress.js";

export function countFits({ jobs }: Plan): number {
  return sum(
    jobs.map(({ arm: { members, size }, split: { folds } }) =>
      members ? members.length * (folds.length + 1) : folds.length * size + 1,
    ),
  );
}

/** What a run is about to do. Without `workers`, it runs on a queue. */
export function overview(plan: Plan, workers: number | undefined): string {
  const { suite, quick, arms, seeds, datasets } = plan;
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const seedText = seeds.length === 1 ? `seed ${seeds[0]}` : `seeds ${seeds[0]} to ${seeds.at(-1)}`;
  return [
    `${suite.name}${quick ? " (QUICK)" : ""}: ${counted(arms.length, "arm")}, ${seedText}, horizon ${suite.horizon}; ${countFits(plan)} fits on ${workers ? counted(workers, "worker") : "the queue"}`,
    ...datasets.flatMap((dataset) => [describeDataset(dataset), ...dataset.notes]),
    ...costlyModels(plan).map(
      ({ model, seconds, bytes }) =>
        `${model} grows faster than the rows: roughly ${duration(seconds)} of the workers' time, and up to ${(bytes / 1e9).toFixed(1)} GB of memory for each`,
    ),
  ].join("\n");
}

export function armsTable({ arms, imported }: Plan): string {
  const trained = arms.map(({ model, variant: { record, runs }, size, implementation }) => [
    model,
    record.name,
    record.optimizer,
    String(size),
    String(runs),
    implementation,
  ]);
  const outsiders = [...groupBy(imported, ({ finished }) => finished.model).values()].map(([{ finished }]) => [
    finished.model,
    finished.variant,
    "",
    "",
    "",
    finished.implementation,
  ]);
  return alignColumns(
    [["Model", "Variant", "Search", "Candidates", "Seeds", "Implementation"], ...trained, ...outsiders],
    "lllrr",
  );
}

export function unusedPlugins(plugins: readonly Plugin[], { arms }: Plan): string[] {
  const used = arms.flatMap((arm) => [
    ...classifiersOf(arm).map(({ name }) => name),
    arm.variant.record.optimizer,
    arm.pipeline.resampler?.name,
  ]);
  const ways = { classifiers: "--models", optimizers: "--optimizer", resamplers: "a suite's variant" };
  return plugins
    .filter(({ exported }) => !exported.some(({ value }) => used.includes(value.name)))
    .map(
      ({ source, exported: [{ kind, value }] }) =>
        `Note: nothing from ${source} is in this run. Name the ${nounOf(kind)} ${value.name} in ${ways[kind]}.`,
    );
}
