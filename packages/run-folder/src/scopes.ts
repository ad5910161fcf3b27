import { gather, indicesWhere } from "@pdmbench/core";
import type { Scope } from "./names.js";
import type { Part, Predictions } from "./predictions.js";

export function selectPart<Columns extends Partial<Part>>(part: Columns, rows: Int32Array): Columns {
  return Object.fromEntries(Object.entries(part).map(([column, values]) => [column, gather(values, rows)])) as Columns;
}

/** The rows of each scope. Engines held out of the training file all end in failure, so their last cycles say nothing. */
export function scopesOf({ test, officialTest }: Predictions): [Scope, Part][] {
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
