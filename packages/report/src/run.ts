import {
  type AlarmRow,
  type CurveRow,
  type DatasetRecord,
  type Manifest,
  readAlarms,
  readCurves,
  readFinished,
  readSummary,
  readTests,
  type Scope,
  type SummaryRow,
  type TestRow,
} from "@pdmbench/run-folder";
import { count } from "./prose.js";

/** A finished run's tables. */
export interface Run {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly summary: readonly SummaryRow[];
  readonly tests: readonly TestRow[];
  readonly curves: readonly CurveRow[];
  readonly alarms: readonly AlarmRow[];
}

/** The part of a run that is about one dataset. */
export interface DatasetRun extends Run {
  readonly dataset: DatasetRecord;
  /** The scope that compares the models. */
  readonly scope: Scope;
}

export type Family = Manifest["suite"]["comparisons"][number];

export async function readRun(folder: string): Promise<Run> {
  const manifest = await readFinished(folder);
  const [summary, tests, curves] = await Promise.all([readSummary(folder), readTests(folder), readCurves(folder)]);
  return { folder, manifest, summary, tests, curves, alarms: await readAlarms(folder) };
}

/** Each dataset that has a finished arm. */
export function byDataset(run: Run): DatasetRun[] {
  return run.manifest.datasets.flatMap((dataset) => {
    const own = <Row extends { dataset: string }>(rows: readonly Row[]): Row[] =>
      rows.filter((row) => row.dataset === dataset.name);
    const summary = own(run.summary);
    const scope = (["official-test", "all-cycles", "out-of-fold"] as const).find((name) =>
      summary.some((row) => row.scope === name),
    );
    return scope
      ? { ...run, dataset, scope, summary, tests: own(run.tests), curves: own(run.curves), alarms: own(run.alarms) }
      : [];
  });
}

/** A family's arms, on the rows that each seed holds out. */
export function membersOf({ manifest, summary }: Run, { models, variants }: Family): SummaryRow[] {
  const names = manifest.variants
    .filter(({ from }) => variants?.some((name) => from.includes(name)) ?? true)
    .map(({ name }) => name);
  return summary.filter(
    ({ scope, model, variant, trials }) =>
      scope === "all-cycles" && trials > 0 && (models?.includes(model) ?? true) && names.includes(variant),
  );
}

const origins: Readonly<Record<DatasetRecord["origin"], string>> = {
  nasa: "NASA's data",
  modified: "MODIFIED: not NASA's published numbers",
  own: "your own data",
  simulated: "SIMULATED data, not NASA's",
};

export const QUICK_WARNING = "QUICK run: fewer engines and the smallest searches, so these are not the study's figures";

export function describeDataset({ name, origin, train, test }: DatasetRecord): string {
  return `${name} (${origins[origin]}): ${train.engines} training engines (${count(train.rows)} cycles), ${test ? `${test.engines} test engines (${count(test.rows)} cycles)` : "test engines left unread"}`;
}

export function questionOf({ suite: { objective, horizon } }: Manifest): string {
  return objective === "rul" ? "remaining useful life" : `failure within ${horizon} cycles`;
}
