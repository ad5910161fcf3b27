import { gather, indicesWhere, sum } from "@pdmbench/core";
import type { Scope } from "./names.js";
import type { Part, Predictions } from "./predictions.js";

type Numbers = Float64Array | Int32Array;

function mapColumns<Columns extends Partial<Part>>(
  part: Columns,
  change: (values: Numbers, column: keyof Part) => Numbers,
): Columns {
  const columns = Object.entries(part).map(([column, values]) => [
    column,
    ArrayBuffer.isView(values) ? change(values as Numbers, column as keyof Part) : values,
  ]);
  return Object.fromEntries(columns);
}

export function selectPart<Columns extends Partial<Part>>(part: Columns, rows: Int32Array): Columns {
  return mapColumns(part, (values) => gather(values, rows));
}

export function joinColumns(columns: readonly ArrayLike<number>[]): Float64Array {
  const joined = new Float64Array(sum(columns.map(({ length }) => length)));
  let end = 0;
  for (const column of columns) {
    joined.set(column, end);
    end += column.length;
  }
  return joined;
}

/** One after another. They have the same columns, and name their units alike. */
export function joinParts<Columns extends Partial<Part>>(parts: readonly Columns[]): Columns {
  return mapColumns(parts[0], (_, column) => joinColumns(parts.map((part) => part[column] as Numbers)));
}

/** The rows of each scope. Without test rows, the out-of-fold ones stand in.
 * Engines held out of the training file all end in failure, so their last cycles say nothing. */
export function scopesOf({ folds, test, officialTest }: Predictions): [Scope, Part][] {
  if (!test && !officialTest) return [["out-of-fold", joinParts(folds)]];
  const scopes: [Scope, Part][] = [];
  if (test) scopes.push(["all-cycles", test]);
  if (officialTest) scopes.push(["official-test", officialTest]);
  else if (test) {
    const { unit } = test;
    const last = indicesWhere(unit.length, (row) => unit[row] !== unit[row + 1]);
    scopes.push(["last-cycle", selectPart(test, last)]);
    // What a model that needs a whole window of 50 cycles can score: 93 of FD001's engines.
    const long = last.filter((row, at) => row - (last[at - 1] ?? -1) >= 50);
    if (long.length > 0) scopes.push(["last-cycle-50", selectPart(test, long)]);
  }
  return scopes;
}
