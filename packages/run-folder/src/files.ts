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

/** Lines of CSV, with no line end after the last. A missing value or NaN is an empty cell. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? undefined : cell)));
  return Papa.unparse(cells, { newline: "\n", escapeFormulae: FORMULA });
}

export function parseCsv(text: string): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter: ",", skipEmptyLines: true });
  if (!text.includes("'")) return data;
  return data.map((cells) => cells.map((cell) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)));
}

export function writeCsv<Row extends object>(
  path: string,
  columns: readonly string[],
  rows: readonly Row[],
): Promise<void> {
  const cells = rows.map((row) => columns.map((column) => (row as Record<string, Cell>)[column]));
  return writeFile(path, `${csvText([columns, ...cells])}\n`);
}

export async function readCsv<Row>(path: string, row: ZodType<Row>): Promise<Row[]> {
  const [header, ...lines] = parseCsv(await readFile(path, "utf8"));
  return lines.map((cells, at) =>
    validate(row, Object.fromEntries(cells.map((cell, column) => [header[column], cell])), `${path}, line ${at + 2}`),
  );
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
