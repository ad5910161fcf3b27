import { join } from "node:path";
import { z } from "zod";
import type { FinishedArm } from "./arms.js";
import { figure, readCsv, writeCsv } from "./files.js";
import { pathName, scopes, splitKinds } from "./names.js";

const text = z.string();

const summaryKeys = {
  dataset: text,
  model: text,
  variant: text,
  seed: figure,
  scope: z.enum(scopes),
  implementation: text,
  params: text,
  cv_score: figure,
  seconds: figure,
};
const summaryExtras = {
  /** Whether this is its model's variant with the best CV score, and so the one compared with other models. */
  best_variant: z.stringbool(),
  /** Of the run: "simulated", "modified" and "quick". Of the arm: "trained-elsewhere" and "not-reproducible". */
  marks: text,
  split: z.enum(splitKinds),
  chosen: text,
  trials: figure,
  tuning_seconds: figure,
  fit_seconds: figure,
  predict_seconds: figure,
  model_bytes: figure,
  threshold: figure.prefault(""),
  rul_cap: figure.prefault(""),
};

type Row<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface SummaryRow extends Row<typeof summaryKeys & typeof summaryExtras> {
  /** Each metric, and its interval under `<metric>_low` and `<metric>_high`. */
  readonly figures: Readonly<Record<string, number>>;
}

export function writeSummary(folder: string, rows: readonly SummaryRow[]): Promise<void> {
  const columns = [summaryKeys, Object.assign({}, ...rows.map(({ figures }) => figures)), summaryExtras].flatMap(
    Object.keys,
  );
  return writeCsv(
    join(folder, "summary.csv"),
    columns,
    rows.map((row) => ({ ...row, ...row.figures })),
  );
}

export async function readSummary(folder: string): Promise<SummaryRow[]> {
  const rows = await readCsv(
    join(folder, "summary.csv"),
    z.object({ ...summaryKeys, ...summaryExtras }).catchall(figure),
  );
  return rows.map((row) => ({
    ...row,
    figures: Object.fromEntries(
      Object.entries<number>(row).filter(([column]) => !(column in summaryKeys || column in summaryExtras)),
    ),
  }));
}

const testRow = z.object({
  dataset: text,
  family: text,
  metric: text,
  blocks: z.enum(["folds", "engines", "test-engines", "seeds", "problems"]),
  test: z.enum(["friedman", "wilcoxon", "bootstrap", "paired-t", "corrected-t"]),
  a: text,
  b: text,
  n: figure,
  statistic: figure,
  p: figure,
  p_adjusted: figure,
  delta: figure,
  low: figure,
  high: figure,
  effect: figure,
  seed: figure,
  effect_label: text,
  note: text,
  /** For Friedman's test: each arm's mean rank, as JSON. The best possible is 1. */
  mean_ranks: text.default(""),
});

export type TestRow = z.output<typeof testRow>;

export function writeTests(folder: string, rows: readonly Partial<TestRow>[]): Promise<void> {
  return writeCsv(join(folder, "tests.csv"), Object.keys(testRow.shape), rows);
}

export function readTests(folder: string): Promise<TestRow[]> {
  return readCsv(join(folder, "tests.csv"), testRow);
}

export function writeTrials(folder: string, arms: readonly Omit<FinishedArm, "predictions">[]): Promise<void> {
  const columns = [
    "dataset",
    "model",
    "variant",
    "seed",
    "optimizer",
    "iteration",
    "trial",
    "params",
    "score",
    "status",
    "error",
  ];
  const rows = arms.flatMap((arm) =>
    arm.trials.map((trial, index) => ({
      ...arm,
      ...trial,
      trial: index,
      params: JSON.stringify(trial.params),
      status: trial.error === undefined ? "ok" : "failed",
    })),
  );
  return writeCsv(join(folder, "trials.csv"), columns, rows);
}

const trialRow = z.object({ dataset: text, model: text, variant: text, seed: figure, params: text, score: figure });

export type TrialRow = z.output<typeof trialRow>;

export function readTrials(folder: string): Promise<TrialRow[]> {
  return readCsv(join(folder, "trials.csv"), trialRow);
}

export function writeFolds(
  folder: string,
  dataset: string,
  seed: number,
  rows: readonly { unit: string; fold: number }[],
): Promise<void> {
  return writeCsv(join(folder, "folds", `${pathName(dataset)}.${seed}.csv`), ["unit", "fold"], rows);
}
