import { sheetOf } from "./tables/sheet.js";
import { type TextFile, textGrid } from "./tables/text-grid.js";
import { readByUnit } from "./tables/units.js";

/** Reads `unit,fold` rows, whose folds may count from 0 or from 1. Returns each unit's fold, from 1. */
export function readFolds(file: TextFile): Map<string, number> {
  const folds = readByUnit(sheetOf(textGrid(file)), "fold");
  const shift = [...folds.values()].includes(0) ? 1 : 0;
  return new Map(Array.from(folds, ([unit, fold]) => [unit, fold + shift]));
}
