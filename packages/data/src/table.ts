import { InputError, type Matrix } from "@pdmbench/core";
import Papa from "papaparse";

export interface NumberTable extends Matrix {
  /** The last line above the numbers that has a cell for each column, if there is one. */
  readonly header: readonly string[] | undefined;
  /** Each row's line in the file, from 1. */
  readonly lines: Int32Array;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function decode(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/**
 * Reads a table of numbers with these columns, separated by spaces, tabs, commas or semicolons. Titles and a
 * header above the numbers, empty lines and empty columns at either edge are passed over.
 */
export function readNumbers(name: string, bytes: Uint8Array, columnNames: readonly string[]): NumberTable {
  const columns = columnNames.length;
  const text = decode(name, bytes).replace(/\r\n?/g, "\n");
  const firstNumbers = /^[ \t"',;|]*\d[-+\d.e \t"',;|]*$/im.exec(text)?.[0].trim() ?? "";
  const spaced = firstNumbers.split(" ").filter(Boolean).length === columns && !/, |[\t;|]/.test(firstNumbers);
  const delimiter =
    (spaced && columns > 1 ? " " : [";", "\t", "|", ","].find((mark) => firstNumbers.includes(mark))) ?? " ";
  // Where a comma is not the separator and no number has a point, it is the decimal mark.
  const decimalComma = delimiter !== "," && !/\d\.\d/.test(text.slice(text.indexOf(firstNumbers)));
  const toNumber = (cell: string): number => {
    const spelled = decimalComma ? cell.replace(",", ".") : cell;
    return NUMBER.test(spelled) ? Number(spelled) : Number.NaN;
  };
  const isTitle = (cells: readonly string[]): boolean => {
    const share = cells.filter((cell) => Number.isFinite(toNumber(cell))).length / cells.length;
    return share < 0.5 || (share === 0.5 && cells.length !== columns);
  };

  const most = text.split("\n").length;
  const values = new Float64Array(most * columns);
  const lines = new Int32Array(most);
  let header: string[] | undefined;
  let [rows, line] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data }) {
      line++;
      const trimmed = data.map((cell) => cell.trim());
      const cells =
        delimiter === " "
          ? trimmed.filter(Boolean)
          : trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1);
      if (cells.length === 0) return;
      if (rows === 0 && isTitle(cells)) {
        if (cells.length === columns) header = cells;
        return;
      }
      if (cells.length !== columns) {
        const cause = cells.length < columns ? "Is the file cut short, or a value missing?" : "Is this the right file?";
        throw new InputError(
          `${name}, line ${line}: ${cells.length} values where there should be ${columns}. ${cause}`,
        );
      }
      for (let column = 0; column < columns; column++) {
        const value = toNumber(cells[column]);
        if (!Number.isFinite(value)) {
          throw new InputError(
            `${name}, line ${line}: ${columnNames[column]} is ${JSON.stringify(cells[column].slice(0, 40))}, which is not a number.`,
          );
        }
        // Adding 0 turns -0 into 0, so that "-0.0000" has the fingerprint of "0".
        values[rows * columns + column] = value + 0;
      }
      lines[rows++] = line;
    },
  });
  if (rows === 0) throw new InputError(`${name} has no rows of numbers.`);
  return { rows, columns, values: values.subarray(0, rows * columns), header, lines };
}
