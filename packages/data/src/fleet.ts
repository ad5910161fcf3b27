import { createHash } from "node:crypto";
import { type Examples, findByName, gather, type Inputs, indicesWhere, selectInputs } from "@pdmbench/core";
import { columnName } from "./tables/column-names.js";

export interface Named {
  /** The inputs' names. */
  readonly names: readonly string[];
  /** Where the units are not whole numbers: the name of unit 1, 2, 3… */
  readonly unitNames?: readonly string[];
}

/** Engines' sensor histories. Unit, cycle and RUL stand beside the inputs, never among them. */
export interface Fleet extends Inputs, Named {
  /** The remaining useful life: how many more cycles the engine ran after this one. */
  readonly rul: Int32Array;
  /** 1 on each row of an engine that has not failed, if there is any. Its RUL is only the least that it can be. */
  readonly isRunning?: Int32Array;
}

export interface Dataset {
  readonly name: string;
  /** "modified" is a NASA subset whose numbers are not the published ones, and "own" a user's files. */
  readonly origin: "nasa" | "modified" | "simulated" | "own";
  readonly train: Fleet;
  /** Left out while a model is being developed. */
  readonly test?: Fleet;
  /** Whether the test engines were taken from the training file. */
  readonly isHeldOut?: boolean;
  /** What a user should be told about how it was read. */
  readonly notes?: readonly string[];
}

export function unitLabel({ unitNames }: Pick<Named, "unitNames">, unit: number): string {
  return unitNames?.[unit - 1] ?? String(unit);
}

/** A row is a failure when its RUL is at most the horizon. */
export function label({ rows, columns, values, unit, cycle, rul }: Omit<Fleet, "names">, horizon: number): Examples {
  const target = new Float64Array(rul).map((left) => (left <= horizon ? 1 : 0));
  return { rows, columns, values, unit, cycle, objective: "failure", target };
}

/** The fleet with its RUL, up to `cap`, as the target. That is NaN where a survivor's is not known. */
export function labelRul(
  { rows, columns, values, unit, cycle, rul, isRunning }: Omit<Fleet, "names">,
  cap = Number.POSITIVE_INFINITY,
): Examples {
  const target = new Float64Array(rul).map((left, row) =>
    isRunning?.[row] && left < cap ? Number.NaN : Math.min(left, cap),
  );
  return { rows, columns, values, unit, cycle, objective: "rul", target };
}

/** The rows with only these inputs, in this order. */
export function selectColumns<Rows extends Inputs & Named>(fleet: Rows, names: readonly string[]): Rows {
  const known = fleet.names.map((name, column) => ({ name, column }));
  const kept = names.map(
    (name) =>
      known.find((input) => input.name === name) ??
      known.find((input) => columnName(input.name) === columnName(name)) ??
      findByName("input", name, known),
  );
  if (kept.length === known.length && kept.every(({ column }, at) => column === at)) return fleet;
  const values = new Float64Array(fleet.rows * kept.length);
  for (let start = 0, to = 0; start < fleet.values.length; start += fleet.columns) {
    for (const { column } of kept) values[to++] = fleet.values[start + column];
  }
  return { ...fleet, columns: kept.length, values, names: kept.map(({ name }) => name) };
}

export function filterRows(fleet: Fleet, keep: (row: number) => boolean): Fleet {
  const rows = indicesWhere(fleet.rows, keep);
  return {
    ...fleet,
    ...selectInputs(fleet, rows),
    rul: gather(fleet.rul, rows),
    isRunning: fleet.isRunning && gather(fleet.isRunning, rows),
  };
}

/** The SHA-256 of the numbers, which is the same however the file was saved. */
export function fingerprint({ values, unit, cycle, rul, isRunning = new Int32Array() }: Fleet): string {
  return createHash("sha256").update(values).update(unit).update(cycle).update(rul).update(isRunning).digest("hex");
}
