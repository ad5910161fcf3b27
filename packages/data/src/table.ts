import { InputError, type Matrix } from "@pdmbench/core";
import Papa from "papaparse";
import { columnName } from "./column-names.js";

export interface NumberTable extends Matrix {
  /** Each row's line in the file, from 1. */
  readonly lines: Int32Array;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/**
 * Reads these columns of numbers from text separated by spaces, tabs, commas or semicolons. Where a header names
 * them all, they are found by name. Otherwise they must be the only ones, in this order. Titles above the
 * numbers, empty lines and empty columns at either edge are passed over.
 */
export function readNumbers(file: string, bytes: Uint8Array, names: readonly string[]): NumberTable {
  const columns = names.length;
  const { titles, body, delimiter } = outline(file, decode(file, bytes), columns);
  const tidy = (cells: readonly string[]): string[] =>
    cells.map((cell) => cell.trim()).filter((cell) => cell || delimiter !== " ");
  const header = tidy(
    Papa.parse<string[]>(titles.findLast((title) => /\w/.test(title)) ?? "", { delimiter }).data[0] ?? [],
  );
  const places = placesOf(file, header, names);
  const width = places ? header.findLastIndex(Boolean) + 1 : columns;
  // Where a comma is not the separator and no number has a point, it is the decimal mark.
  const decimalComma = delimiter !== "," && !/\d\.\d/.test(body);

  // A value and its separator take two characters or more.
  const most = Math.ceil(body.length / (2 * columns));
  const values = new Float64Array(most * columns);
  const lines = new Int32Array(most);
  let [rows, line] = [0, titles.length];
  Papa.parse<string[]>(body, {
    delimiter,
    newline: "\n",
    step({ data }) {
      line++;
      const all = tidy(data);
      if (!all.some(Boolean)) return;
      const cells = places ? all : withoutEdges(all);
      if (cells.length < width || cells.findLastIndex(Boolean) >= width) {
        throw new InputError(
          `${file}, line ${line}: ${cells.length} values where there should be ${width}. Is the file cut short, or not the right one?`,
        );
      }
      for (let column = 0; column < columns; column++) {
        const cell = cells[places?.[column] ?? column];
        const spelled = decimalComma ? cell.replace(",", ".") : cell;
        const value = NUMBER.test(spelled) ? Number(spelled) : Number.NaN;
        if (!Number.isFinite(value)) {
          throw new InputError(
            `${file}, line ${line}: ${names[column]} is ${JSON.stringify(cell.slice(0, 40))}, which is not a number.`,
          );
        }
        // Adding 0 turns -0 into 0, so that "-0.0000" has the fingerprint of "0".
        values[rows * columns + column] = value + 0;
      }
      lines[rows++] = line;
    },
  });
  return { rows, columns, values: values.subarray(0, rows * columns), lines };
}

function decode(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** Splits the text at its first line of mostly numbers, which also shows the separator. */
function outline(file: string, text: string, columns: number): { titles: string[]; body: string; delimiter: string } {
  for (const { 0: line, index } of text.matchAll(/^.+$/gm)) {
    const words = line.split(/[\s"',;|]+/).filter(Boolean);
    const numbers = words.filter((word) => NUMBER.test(word)).length;
    if (numbers === 0 || 2 * numbers < words.length || (2 * numbers === words.length && words.length !== columns))
      continue;
    const isSpaced = columns > 1 && line.trim().split(/ +/).length === columns && !/, |[\t;|]/.test(line);
    const delimiter = (isSpaced ? undefined : [";", "\t", "|", ","].find((mark) => line.includes(mark))) ?? " ";
    return { titles: text.slice(0, index).split("\n").slice(0, -1), body: text.slice(index), delimiter };
  }
  throw new InputError(`${file} has no rows of numbers.`);
}

function withoutEdges(cells: readonly string[]): string[] {
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** Where the header has each name, if it has them all once. A header at odds with the given order is refused. */
function placesOf(file: string, header: readonly string[], names: readonly string[]): number[] | undefined {
  const known = header.map(columnName);
  if (names.every((name) => known.includes(name) && known.indexOf(name) === known.lastIndexOf(name))) {
    return names.map((name) => known.indexOf(name));
  }
  const titles = withoutEdges(header);
  const misplaced = titles.findIndex(
    (title, place) => names.includes(columnName(title)) && columnName(title) !== names[place],
  );
  if (titles.length !== names.length || misplaced < 0) return undefined;
  throw new InputError(
    `${file}: column ${misplaced + 1} is "${titles[misplaced]}" where ${names[misplaced]} should be, and the header does not name every column.`,
  );
}
