import { createHash } from "node:crypto";
import { type Examples, findByName, gather, type Inputs, indicesWhere, selectInputs } from "@pdmbench/core";

/** Engines' sensor histories. Unit, cycle and RUL stand beside the inputs, never among them. */
export interface Fleet extends Inputs {
  /** The inputs' names. */
  readonly names: readonly string[];
  /** The remaining useful life: how many more cycles the engine ran after this one. */
  readonly rul: Int32Array;
}

export interface Dataset {
  readonly name: string;
  /** "modified" is a NASA subset whose numbers are not the published ones. */
  readonly origin: "nasa" | "modified" | "simulated";
  readonly train: Fleet;
  readonly test: Fleet;
}

/** A row is a failure when its RUL is at most the horizon. */
export function label({ rows, columns, values, unit, cycle, rul }: Fleet, horizon: number): Examples {
  const target = new Float64Array(rul).map((left) => (left <= horizon ? 1 : 0));
  return { rows, columns, values, unit, cycle, objective: "failure", target };
}

/** The fleet with its RUL as the target. */
export function labelRul({ rows, columns, values, unit, cycle, rul }: Fleet): Examples {
  return { rows, columns, values, unit, cycle, objective: "rul", target: new Float64Array(rul) };
}

/** The fleet with only these inputs, in this order. */
export function selectColumns(fleet: Fleet, names: readonly string[]): Fleet {
  const known = fleet.names.map((name, column) => ({ name, column }));
  const kept = names.map((name) => findByName("input", name, known));
  const values = new Float64Array(fleet.rows * kept.length).map(
    (_, at) => fleet.values[Math.floor(at / kept.length) * fleet.columns + kept[at % kept.length].column],
  );
  return { ...fleet, columns: kept.length, values, names: kept.map(({ name }) => name) };
}

export function filterRows(fleet: Fleet, keep: (row: number) => boolean): Fleet {
  const rows = indicesWhere(fleet.rows, keep);
  return { ...selectInputs(fleet, rows), names: fleet.names, rul: gather(fleet.rul, rows) };
}

/** The SHA-256 of the numbers, which is the same however the file was saved. */
export function fingerprint({ values, unit, cycle, rul }: Fleet): string {
  return createHash("sha256").update(values).update(unit).update(cycle).update(rul).digest("hex");
}
