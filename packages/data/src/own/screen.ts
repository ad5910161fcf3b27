import { InputError, range, unitSpans, unknownName } from "@pdmbench/core";
import { type Fleet, unitLabel } from "../fleet.js";
import { dropInputs } from "./gaps.js";
import { findLeaks, type Leaks } from "./leaks.js";
import type { Readings } from "./readings.js";
import { findColumn } from "./roles.js";

const TWIN_ROWS = 10;

/** The readings less their certain leaks, and the inputs that are only suspect. `fleet` is the same rows with labels. */
export function screenLeaks(
  readings: Readings,
  fleet: Fleet,
  { horizon, keep = [] }: { readonly horizon: number; readonly keep?: readonly string[] },
): { screened: Readings; suspect: Leaks["suspect"] } {
  const inputs = readings.roles.filter(({ role }) => role === "input");
  const kept = keep.map((name) => {
    const found = findColumn(name, inputs);
    if (found) return found.name;
    throw unknownName(
      "input",
      name,
      inputs.map(({ title }) => title),
      "--keep",
    );
  });
  const { certain, suspect } = findLeaks(fleet, horizon);
  const unkept = <Value>(found: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map([...found].filter(([name]) => !kept.includes(name)));
  return { screened: dropInputs(readings, unkept(certain)), suspect: unkept(suspect) };
}

/** Refuses a test engine whose first rows are a training engine's. */
export function checkApart(train: Fleet, test: Fleet, path: string): void {
  const openings = ({ unit, values, columns }: Fleet): [string, number][] =>
    unitSpans(unit).flatMap(([from, to]) => {
      const rows = range(Math.min(to - from, TWIN_ROWS)).map((row) => from + row);
      const texts = Array.from(rows, (row) => values.subarray(row * columns, (row + 1) * columns).join());
      // Rows that hardly vary could be alike by chance.
      return new Set(texts).size === TWIN_ROWS ? [[texts.join(), unit[from]]] : [];
    });
  const trained = new Map(openings(train));
  for (const [opening, unit] of openings(test)) {
    const twin = trained.get(opening);
    if (twin === undefined) continue;
    throw new InputError(
      `${path}: unit ${unitLabel(test, unit)} has the same readings as training unit ${unitLabel(train, twin)}. A test engine must not be trained on.`,
    );
  }
}
