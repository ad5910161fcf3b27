import { InputError } from "@pdmbench/core";
import type { Sheet } from "./sheet.js";
import { numberAt, placesOf } from "./table.js";

const isWhole = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= 1e9;

/** One spelling for a unit: 7 and 7.0 are the same, but 007 is a name. An apostrophe that guards a formula is dropped. */
export function unitName({ toNumber }: Sheet, cell: string): string {
  const text = cell
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^'(?=['=+@-])/, "");
  const value = /^0\d/.test(text) ? Number.NaN : toNumber(text);
  return isWhole(value) ? String(value) : text;
}

/** Reads one whole number for each unit, from the columns `unit` and `what`. */
export function readByUnit(sheet: Sheet, what: string): Map<string, number> {
  const [unitAt, valueAt] = placesOf(sheet, ["unit", what]);
  const values = new Map<string, number>();
  sheet.eachRow((cells, line) => {
    const unit = unitName(sheet, cells[unitAt]);
    if (values.has(unit)) throw new InputError(`${sheet.name}, line ${line}: unit ${unit} appears twice.`);
    values.set(unit, wholeAt(sheet, cells[valueAt], line, what));
  });
  return values;
}

export function wholeAt(sheet: Sheet, cell: string, line: number, what: string): number {
  return checkWhole(sheet.name, numberAt(sheet, cell, line, what), line, what);
}

export function checkWhole(file: string, value: number, line: number, what: string): number {
  if (isWhole(value)) return value;
  throw new InputError(`${file}, line ${line}: ${what} is ${value}, which is not a whole number from 0 to 1000000000.`);
}
