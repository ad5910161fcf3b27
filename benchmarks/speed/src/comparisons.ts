import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeCsv } from "@pdmbench/run-folder";
import Papa from "papaparse";

export interface Setup {
  readonly python: string;
  readonly intelex?: string;
  readonly reuse?: boolean;
  readonly out: string;
  wants(work: string, through: Comparison["through"], table: string): boolean;
}

/** One piece of work, timed on both sides. */
export interface Comparison {
  readonly work: string;
  readonly through: "API" | "command";
  readonly table: string;
  readonly peer: string;
  /** In seconds. */
  readonly theirs: number;
  readonly ours: number;
  /** The ratio that is aimed at. */
  readonly reach: number;
  readonly agrees: boolean;
}

export const TIMINGS = "timings.csv";

export async function readComparisons(folder: string): Promise<Comparison[]> {
  const csv = await readFile(join(folder, TIMINGS), "utf8").catch(() => "");
  return Papa.parse<Comparison>(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** Adds these to the folder's, in the place of earlier timings of the same work, and returns them all. */
export async function storeComparisons(folder: string, added: readonly Comparison[]): Promise<Comparison[]> {
  const rounded = added.map((row) => ({
    ...row,
    theirs: Number(row.theirs.toPrecision(4)),
    ours: Number(row.ours.toPrecision(4)),
  }));
  const named = [...(await readComparisons(folder)), ...rounded].map(
    (row) => [`${row.work} ${row.through} ${row.table}`, row] as const,
  );
  const all = [...new Map(named).values()];
  await writeCsv(join(folder, TIMINGS), ["work", "through", "table", "peer", "theirs", "ours", "reach", "agrees"], all);
  return all;
}
