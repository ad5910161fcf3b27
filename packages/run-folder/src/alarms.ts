import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { figure, readCsv, writeCsv } from "./files.js";

/** One arm's alarms over the training engines' out-of-fold rows. */
const alarmRow = z.object({
  dataset: z.string(),
  model: z.string(),
  variant: z.string(),
  seed: figure,
  k: figure,
  n: figure,
  /** How many cycles before a failure an alarm is in time. */
  lead: figure,
  failures: figure,
  warned: figure,
  warned_share: figure,
  /** The median over the warned failures. */
  lead_time: figure,
  false_alarms: figure,
  healthy_cycles: figure,
  false_alarms_per_1000: figure,
  cost: figure,
});

export type AlarmRow = z.output<typeof alarmRow>;

export function writeAlarms(folder: string, rows: readonly AlarmRow[]): Promise<void> {
  return writeCsv(join(folder, "alarms.csv"), Object.keys(alarmRow.shape), rows);
}

/** No rows, unless the suite scores alarms. */
export async function readAlarms(folder: string): Promise<AlarmRow[]> {
  const path = join(folder, "alarms.csv");
  return existsSync(path) ? readCsv(path, alarmRow) : [];
}
