import { InputError, indicesWhere } from "@pdmbench/core";
import { isKnownTitle } from "./column-names.js";
import { isNumberLike, numberReader } from "./numbers.js";

/** Visits rows of cells, each with its line in the file. */
type EachRow = (visit: (cells: readonly string[], line: number) => void) => void;

/** Cells as a file holds them, with titles, empty rows and all. */
export interface Grid {
  readonly name: string;
  /** The first rows. */
  readonly sample: readonly (readonly string[])[];
  readonly mostRows: number;
  /** What separates the cells, if the file is text. */
  readonly delimiter?: string;
  readonly eachRow: EachRow;
}

/** The table in a grid: without what stands above it, its empty rows and its unused columns. */
export interface Sheet {
  readonly name: string;
  /** One for each column, if there is a header. */
  readonly titles?: readonly string[];
  readonly width: number;
  /** Its first rows. */
  readonly sample: readonly (readonly string[])[];
  readonly mostRows: number;
  /** NaN for a cell that holds no finite number. */
  toNumber(cell: string): number;
  /** Every row has `width` cells, which may have spaces around them. */
  readonly eachRow: EachRow;
}

const MOST_COLUMNS = 2000;
export const MOST_ROWS = 5_000_000;
const MOST_CELLS = 150_000_000;

const isFilled = (cell: string | undefined): boolean => cell !== undefined && cell.trim() !== "";

export function sheetOf({ name, sample, mostRows, delimiter, eachRow }: Grid): Sheet {
  const widest = Math.max(0, ...sample.map((cells) => cells.findLastIndex(isFilled) + 1));
  if (widest > MOST_COLUMNS) throw new InputError(`${name} has ${widest} columns, and the limit is ${MOST_COLUMNS}.`);
  const { first, header } = outline(name, sample);
  const body = sample.slice(first).filter((cells) => cells.some(isFilled));
  // Without a header, one row that is too long must not set the width.
  const isUsed = (place: number): boolean =>
    header
      ? isFilled(header[place]) || (place < header.length && body.some((cells) => isFilled(cells[place])))
      : 2 * body.filter((cells) => isFilled(cells[place])).length >= body.length;
  const places = indicesWhere(widest, isUsed);
  const { length: width } = places;
  if (mostRows > MOST_ROWS || mostRows * width > MOST_CELLS) {
    throw new InputError(
      `${name} is over the limit of ${mostRows > MOST_ROWS ? `${MOST_ROWS} rows` : `${MOST_CELLS} cells`}.`,
    );
  }
  const isPlain = places[width - 1] === width - 1;
  const used = new Set(places);
  return {
    name,
    titles: header && Array.from(places, (place) => header[place].trim()),
    width,
    sample: body.map((cells) => Array.from(places, (place) => cells[place] ?? "")),
    mostRows,
    toNumber: numberReader(name, body, delimiter),
    eachRow: (visit) =>
      eachRow((cells, line) => {
        if (line <= first || !cells.some(isFilled)) return;
        if (isPlain && cells.length === width) return visit(cells, line);
        const extra = cells.filter((cell, place) => !used.has(place) && isFilled(cell)).length;
        const present = places.filter((place) => place < cells.length).length;
        if (extra > 0 || present < width) {
          throw new InputError(
            `${name}, line ${line}: ${present + extra} values where there should be ${width}. Is the file cut short, or not the right one?`,
          );
        }
        visit(
          Array.from(places, (place) => cells[place]),
          line,
        );
      }),
  };
}

/** Finds the first row of data, by the columns that mostly hold numbers, and the header above it. */
function outline(name: string, sample: Grid["sample"]): { first: number; header?: readonly string[] } {
  const withNumbers = sample.filter((cells) => cells.some(isNumberLike));
  const late = withNumbers.slice(withNumbers.length >> 1);
  const numeric = indicesWhere(
    Math.min(Math.max(0, ...late.map(({ length }) => length)), MOST_COLUMNS),
    (place) => 2 * late.filter((cells) => isNumberLike(cells[place] ?? "")).length >= late.length,
  );
  const count = (cells: readonly string[], test: (cell: string) => boolean): number =>
    numeric.filter((place) => test(cells[place] ?? "")).length;
  // A row with gaps is still data, and gets its own error. A title that is one number is not.
  const isData = (cells: readonly string[]): boolean =>
    2 * count(cells, isNumberLike) > count(cells, isFilled) &&
    cells.filter(isFilled).length > Math.min(1, numeric.length - 1);
  // pandas titles unnamed columns 0, 1, 2…
  const isNumbering = (cells: readonly string[]): boolean =>
    cells.length > 3 && cells.filter(isFilled).every((cell, place) => cell.trim() === String(place));
  const first = sample.findIndex((cells) => isData(cells) && !isNumbering(cells));
  if (numeric.length === 0 || first < 0) throw new InputError(`${name} has no rows of numbers.`);

  const known = (cells: readonly string[]): number => cells.filter(isKnownTitle).length;
  const filled = sample[first].filter(isFilled).length;
  const headers = sample
    .slice(0, first)
    .filter((cells) => 2 * count(cells, isFilled) > numeric.length && !isNumbering(cells))
    .filter((cells) => known(cells) > 0 || Math.abs(cells.filter(isFilled).length - filled) <= filled / 4);
  // Of a header and a row of units under it, the header has the names that we know.
  return { first, header: headers.findLast((cells) => known(cells) === Math.max(...headers.map(known))) };
}
