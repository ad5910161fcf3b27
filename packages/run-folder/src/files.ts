import { readFile } from "node:fs/promises";
import { InputError, messageOf, validate } from "@pdmbench/core";
import { writeFile } from "atomically";
import Papa from "papaparse";
import { type ZodType, z } from "zod";

export type Cell = string | number | boolean | undefined;

// A spreadsheet would run text that starts like this, so it is written behind an apostrophe.
const FORMULA = /^'*[=+\-@\t\r]/;

/** A number in a CSV file. An empty cell is NaN. */
export const figure = z
  .string()
  .refine((cell) => !Number.isNaN(Number(cell)), "It is not a number")
  .transform((cell) => (cell === "" ? Number.NaN : Number(cell)));

/** A missing value or NaN is an empty cell. */
export function writeCsv<Row extends object>(
  path: string,
  columns: readonly string[],
  rows: readonly Row[],
): Promise<void> {
  const cells = rows.map((row) =>
    columns
      .map((column) => (row as Record<string, Cell>)[column])
      .map((cell) => (Number.isNaN(cell) ? undefined : cell)),
  );
  return writeFile(path, `${Papa.unparse([columns, ...cells], { newline: "\n", escapeFormulae: FORMULA })}\n`);
}

export async function readCsv<Row>(path: string, row: ZodType<Row>): Promise<Row[]> {
  const { data } = Papa.parse(await readFile(path, "utf8"), {
    delimiter: ",",
    header: true,
    skipEmptyLines: true,
    transform: (cell) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell),
  });
  return data.map((cells, at) => validate(row, cells, `${path}, line ${at + 2}`));
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

export async function readJson(path: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    throw new InputError(`${path} cannot be read (${messageOf(error).replace(/\s+/g, " ")}).`);
  }
}
