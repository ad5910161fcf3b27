import { InputError } from "@pdmbench/core";
import { type Fleet, unitLabel } from "./fleet.js";
import { columnName } from "./tables/column-names.js";
import { sheetOf } from "./tables/sheet.js";
import { numberAt, placesOf, quoted } from "./tables/table.js";
import { type TextFile, textGrid } from "./tables/text-grid.js";
import { unitName } from "./tables/units.js";

/**
 * Reads `unit,cycle,score` rows in any order, and lines them up with the fleet's rows, each of which must be there
 * once. A column `predicted`, of 0 and 1, comes too if the file has it.
 */
export function readScores(file: TextFile, fleet: Fleet): { score: Float64Array; predicted?: Int32Array } {
  const sheet = sheetOf(textGrid(file));
  const [unitAt, cycleAt, scoreAt] = placesOf(sheet, ["unit", "cycle", "score"]);
  const flagAt = sheet.titles?.map(columnName).indexOf("predicted") ?? -1;
  const rowName = (unit: string, cycle: number): string => `unit ${unit}, cycle ${cycle}`;
  const rowOf = new Map(
    Array.from(fleet.unit, (unit, row) => [rowName(unitLabel(fleet, unit), fleet.cycle[row]), row]),
  );
  const score = new Float64Array(fleet.rows);
  const predicted = new Int32Array(fleet.rows);
  const lines = new Int32Array(fleet.rows);
  sheet.eachRow((cells, line) => {
    const refuse = (cause: string): never => {
      throw new InputError(`${file.name}, line ${line}: ${cause}`);
    };
    const name = rowName(unitName(sheet, cells[unitAt]), numberAt(sheet, cells[cycleAt], line, "cycle"));
    const row = rowOf.get(name) ?? refuse(`${name} is not among the test rows. Is the file for another dataset?`);
    if (lines[row] > 0) refuse(`${name} appears twice, first on line ${lines[row]}.`);
    lines[row] = line;
    score[row] = numberAt(sheet, cells[scoreAt], line, "score");
    if (flagAt < 0) return;
    const flag = /^\s*(true|false)\s*$/i.test(cells[flagAt])
      ? +/t/i.test(cells[flagAt])
      : sheet.toNumber(cells[flagAt]);
    predicted[row] = flag === 0 || flag === 1 ? flag : refuse(`predicted is ${quoted(cells[flagAt])}, not 0 or 1.`);
  });
  const missing = [...rowOf].filter(([, row]) => lines[row] === 0);
  if (missing.length > 0) {
    const others = missing.length > 1 ? `, nor for ${missing.length - 1} more test rows` : "";
    throw new InputError(`${file.name} has no score for ${missing[0][0]}${others}. It needs one for every test row.`);
  }
  return flagAt < 0 ? { score } : { score, predicted };
}
