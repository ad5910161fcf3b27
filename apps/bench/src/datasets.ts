import { findByName, InputError } from "@pdmbench/core";
import {
  type Dataset,
  type FetchOptions,
  fetchNasa,
  loadNasa,
  loadNasaTraining,
  loadOwn,
  type OwnOptions,
  simulateDataset,
  subsets,
} from "@pdmbench/data";
import { ProgressLine } from "./progress.js";

const SIMULATED = "simulated";

export const datasets: readonly { name: string; description: string }[] = [
  ...subsets,
  { name: SIMULATED, description: "a made-up fleet of 100 training engines in three regimes, for trying things out" },
];

/** The datasets that these names stand for, each once. "all" is NASA's four. */
export function datasetNames(names: readonly string[]): string[] {
  const found = names.map((name) => findByName("dataset", name, [...datasets, { name: "all" }]).name);
  return [...new Set(found.flatMap((name) => (name === "all" ? subsets.map((subset) => subset.name) : name)))];
}

export interface DataOptions extends Omit<OwnOptions, "horizon" | "test"> {
  readonly data?: string;
  readonly train?: string;
  readonly testFile?: string;
}

const OWN_FLAGS = [
  "test",
  "rul",
  "unit",
  "cycle",
  "rulColumn",
  "event",
  "allFailed",
  "keep",
  "drop",
  "missing",
] as const;

/** The user's own files, if the options name any. */
export async function ownDataset(options: DataOptions, horizon: number): Promise<Dataset | undefined> {
  const test = options.testFile;
  const given = { ...options, test, horizon };
  const stray = OWN_FLAGS.find((flag) => given[flag] !== undefined);
  if (options.train === undefined && stray)
    throw new InputError(`--${stray.replace(/[A-Z]/, "-$&").toLowerCase()} is for your own data, so it needs --train.`);
  if (options.rul !== undefined && test === undefined && !options.withoutTest)
    throw new InputError("--rul is for the engines of --test.");
  return options.train === undefined ? undefined : loadOwn(options.train, given);
}

export async function loadDataset(name: string, { data, withoutTest }: DataOptions): Promise<Dataset> {
  if (name === SIMULATED) return { ...simulateDataset(), ...(withoutTest && { test: undefined }) };
  return showingDownload((onProgress) => (withoutTest ? loadNasaTraining : loadNasa)(name, { data, onProgress }));
}

export async function fetchData(): Promise<void> {
  console.log(await showingDownload((onProgress) => fetchNasa({ onProgress })));
}

async function showingDownload<Result>(
  work: (onProgress: FetchOptions["onProgress"]) => Promise<Result>,
): Promise<Result> {
  let line: ProgressLine | undefined;
  try {
    return await work((received, total) => {
      line ??= new ProgressLine();
      line.update(total ? received / total : 0, `${(received / 1e6).toFixed(1)} MB of NASA's data`);
    });
  } finally {
    line?.stop();
  }
}
