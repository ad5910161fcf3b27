import { InputError, type Matrix } from "@pdmbench/core";
import { columnName } from "./column-names.js";
import { type Sheet, sheetOf } from "./sheet.js";
import { textGrid } from "./text-grid.js";

export interface NumberTable extends Matrix {
  /** Each row's line in the file, from 1. */
  readonly lines: Int32Array;
}

/**
 * Reads these columns of numbers from text separated by spaces, tabs, commas or semicolons. Titles above the numbers,
 * empty lines and empty columns are passed over.
 */
export function readNumbers(file: string, bytes: Uint8Array, names: readonly string[]): NumberTable {
  const sheet = sheetOf(textGrid({ name: file, bytes }));
  const places = placesOf(sheet, names);
  const columns = names.length;
  const values = new Float64Array(sheet.mostRows * columns);
  const lines = new Int32Array(sheet.mostRows);
  let rows = 0;
  sheet.eachRow((cells, line) => {
    for (let column = 0; column < columns; column++) {
      values[rows * columns + column] = numberAt(sheet, cells[places[column]], line, names[column]);
    }
    lines[rows++] = line;
  });
  return { rows, columns, values: values.subarray(0, rows * columns), lines };
}

export function numberAt({ name, toNumber }: Sheet, cell: string, line: number, what: string): number {
  const value = toNumber(cell);
  if (!Number.isNaN(value)) return value;
  throw new InputError(`${name}, line ${line}: ${what} is ${quoted(cell)}, which is not a number.`);
}

export function quoted(cell: string): string {
  return JSON.stringify(cell.trim().slice(0, 40));
}

/** Where a header names all these columns, they are found by name. Otherwise they must be the only ones, in order. */
export function placesOf({ name: file, titles = [], width }: Sheet, names: readonly string[]): number[] {
  const known = titles.map(columnName);
  if (names.every((name) => known.includes(name) && known.indexOf(name) === known.lastIndexOf(name))) {
    return names.map((name) => known.indexOf(name));
  }
  if (width !== names.length) {
    const missing = titles.length > 0 && names.find((name) => !known.includes(name));
    throw new InputError(
      `${file} has ${width} columns where there should be ${names.length}${missing ? `, and none is named ${missing}` : ""}. Is it the right file?`,
    );
  }
  const misplaced = known.findIndex((name, place) => names.includes(name) && name !== names[place]);
  if (misplaced < 0) return [...names.keys()];
  throw new InputError(
    `${file}: column ${misplaced + 1} is "${titles[misplaced]}" where ${names[misplaced]} should be, and the header does not name every column.`,
  );
}
