import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { figure, readCsv, writeCsv } from "./files.js";
import { pathName } from "./names.js";

const traceRow = z.object({
  unit: z.string(),
  cycle: figure,
  input: z.string(),
  physical: z.string(),
  raw: figure,
  scaled: figure,
});

export type TraceRow = z.output<typeof traceRow>;

const pathOf = (folder: string, dataset: string): string => join(folder, "traces", `${pathName(dataset)}.csv`);

export function writeTraces(folder: string, dataset: string, rows: readonly TraceRow[]): Promise<void> {
  return writeCsv(pathOf(folder, dataset), Object.keys(traceRow.shape), rows);
}

export async function readTraces(folder: string, dataset: string): Promise<TraceRow[]> {
  return existsSync(pathOf(folder, dataset)) ? readCsv(pathOf(folder, dataset), traceRow) : [];
}
