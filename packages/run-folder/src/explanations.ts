import { existsSync } from "node:fs";
import { z } from "zod";
import { figure, readCsv, writeCsv } from "./files.js";
import { type ArmKey, armPath } from "./names.js";

/** One input of one explained row. */
const explanationRow = z.object({
  unit: z.string(),
  cycle: figure,
  label: figure,
  input: z.string(),
  /** What the sensor measures, for NASA's data. */
  physical: z.string(),
  /** The input as it was read, at this cycle. */
  value: figure,
  shap: figure,
  /** The row's SHAP values add up to its output less the base. */
  base: figure,
  output: figure,
  method: z.enum(["tree", "linear", "permutation"]),
  scale: z.enum(["log-odds", "margin", "probability", "rul"]),
});

export type ExplanationRow = z.output<typeof explanationRow>;

export function writeExplanation(folder: string, key: ArmKey, rows: readonly ExplanationRow[]): Promise<void> {
  return writeCsv(armPath(folder, "explanations", key), Object.keys(explanationRow.shape), rows);
}

export function isExplained(folder: string, key: ArmKey): boolean {
  return existsSync(armPath(folder, "explanations", key));
}

/** No rows, if the arm has not been explained. */
export async function readExplanation(folder: string, key: ArmKey): Promise<ExplanationRow[]> {
  return isExplained(folder, key) ? readCsv(armPath(folder, "explanations", key), explanationRow) : [];
}
