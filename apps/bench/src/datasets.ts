import { findByName } from "@pdmbench/core";
import { type Dataset, type FetchOptions, fetchNasa, loadNasa, simulateDataset, subsets } from "@pdmbench/data";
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

export async function loadDataset(name: string, data: string | undefined): Promise<Dataset> {
  return name === SIMULATED ? simulateDataset() : showingDownload((onProgress) => loadNasa(name, { data, onProgress }));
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
