import { InputError, unitSpans } from "@pdmbench/core";
import { type Fleet, fingerprint, unitLabel } from "../fleet.js";
import { subsets } from "../manifest.js";
import { openSheet } from "../tables/open.js";
import type { TextFile } from "../tables/text-grid.js";
import { readByUnit, wholeAt } from "../tables/units.js";
import type { Readings } from "./readings.js";

export interface LabelOptions {
  /** Every engine fails on its last row. */
  readonly allFailed?: boolean;
  /** Each engine's RUL on its last row. */
  readonly rulFile?: TextFile;
}

/**
 * Gives each row its RUL: from the file's own column, a RUL file, the event column or the promise that all have
 * failed. With none of those it is undefined, unless these are NASA's training engines.
 */
export async function labelReadings(
  readings: Readings,
  { allFailed, rulFile }: LabelOptions,
): Promise<Fleet | undefined> {
  const { file, rows, columns, values, unit, cycle, names, unitNames, event } = readings;
  const spans = unitSpans(unit);
  const listed = rulFile && (await readRulFile(rulFile, readings, spans));
  const rul = readings.rul?.slice() ?? new Int32Array(rows);
  const isRunning = new Int32Array(rows);
  spans.forEach(([from, to], engine) => {
    const refuse = (cause: string): never => {
      throw new InputError(`${file}, unit ${unitLabel(readings, unit[from])}: ${cause}`);
    };
    if (event && !event[to - 1] && event.subarray(from, to).includes(1))
      refuse("it runs on after a failure. Give each life a unit of its own.");
    if (readings.rul && listed && listed[engine] !== rul[to - 1])
      refuse(`its RUL column ends at ${rul[to - 1]}, but ${rulFile.name} says ${listed[engine]}.`);
    // A survivor has at least one more cycle to run.
    const isSurvivor = event !== undefined && !event[to - 1] && !listed && rul[to - 1] === 0;
    isRunning.fill(+isSurvivor, from, to);
    if (readings.rul && !isSurvivor) return;
    for (let row = from; row < to; row++) rul[row] = cycle[to - 1] - cycle[row] + (listed?.[engine] ?? +isSurvivor);
  });
  const fleet = {
    rows,
    columns,
    values,
    unit,
    cycle,
    names,
    unitNames,
    rul,
    isRunning: isRunning.includes(1) ? isRunning : undefined,
  };
  const isNasas = (): boolean =>
    subsets.some(({ train }) => train.rows === rows && train.fingerprint === fingerprint(fleet));
  return readings.rul || listed || event || allFailed || isNasas() ? fleet : undefined;
}

/** A file of `unit,RUL`, or of one RUL a line in the order of the units. */
async function readRulFile(
  rulFile: TextFile,
  readings: Readings,
  spans: readonly (readonly number[])[],
): Promise<number[]> {
  const sheet = await openSheet(rulFile);
  const units = spans.map(([from]) => unitLabel(readings, readings.unit[from]));
  if (sheet.width > 1 && sheet.titles?.[0] !== "") {
    const byUnit = readByUnit(sheet, "RUL");
    const missing = units.find((unit) => !byUnit.has(unit));
    if (missing) throw new InputError(`${rulFile.name} has no RUL for unit ${missing}.`);
    return units.map((unit) => byUnit.get(unit) ?? 0);
  }
  if (readings.unitNames)
    throw new InputError(
      `The units of ${readings.file} are names, which have no one order. Give ${rulFile.name} the two columns unit and RUL.`,
    );
  const listed: number[] = [];
  sheet.eachRow((cells, line) => listed.push(wholeAt(sheet, cells[sheet.width - 1], line, "RUL")));
  if (listed.length === units.length) return listed;
  throw new InputError(
    `${rulFile.name} has ${listed.length} values, but ${readings.file} has ${units.length} engines. It needs one line for each.`,
  );
}
