import { InputError, range, zeros } from "@pdmbench/core";
import type { Fleet } from "./fleet.js";
import { type NumberTable, readNumbers } from "./tables/table.js";
import type { TextFile } from "./tables/text-grid.js";
import { checkWhole } from "./tables/units.js";

const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => prefix + (at + 1));

export const inputNames: readonly string[] = [...numbered("setting", 3), ...numbered("s", 21)];

/**
 * Reads a file in NASA's layout: unit, cycle, 3 settings and 21 sensors. Without a RUL file, every engine fails on
 * its last row. A RUL file has one line for each engine, in the order of their numbers: its RUL on its last row.
 * With `expectedRows`, any other number of rows is refused.
 */
export function readFleet(file: TextFile, rulFile?: TextFile, expectedRows?: number): Fleet {
  const table = readNumbers(file.name, file.bytes, ["unit", "cycle", ...inputNames]);
  const { rows, columns } = table;
  if (expectedRows !== undefined && rows !== expectedRows) {
    throw new InputError(`${file.name} has ${rows} rows, but NASA's has ${expectedRows}. Get the whole file again.`);
  }
  const units = wholeNumbers(file.name, table, 0, "unit");
  const cycles = wholeNumbers(file.name, table, 1, "cycle");
  const order = range(rows).sort((a, b) => units[a] - units[b] || cycles[a] - cycles[b] || a - b);
  const inputs = zeros(rows, inputNames.length);
  const lastCycle = new Map<number, number>();
  order.forEach((from, row) => {
    if (lastCycle.get(units[from]) === cycles[from]) {
      throw new InputError(
        `${file.name}, line ${table.lines[from]}: unit ${units[from]}, cycle ${cycles[from]} appears twice.`,
      );
    }
    lastCycle.set(units[from], cycles[from]);
    inputs.values.set(table.values.subarray(from * columns + 2, (from + 1) * columns), row * inputs.columns);
  });

  const left = rulFile
    ? wholeNumbers(rulFile.name, readNumbers(rulFile.name, rulFile.bytes, ["RUL"]), 0, "RUL")
    : undefined;
  if (left && left.length !== lastCycle.size) {
    throw new InputError(
      `${rulFile?.name} has ${left.length} values, but ${file.name} has ${lastCycle.size} engines. It needs one line for each.`,
    );
  }
  const failure = new Map([...lastCycle].map(([unit, last], engine) => [unit, last + (left?.[engine] ?? 0)]));
  return {
    ...inputs,
    names: inputNames,
    unit: order.map((from) => units[from]),
    cycle: order.map((from) => cycles[from]),
    rul: order.map((from) => (failure.get(units[from]) ?? 0) - cycles[from]),
  };
}

function wholeNumbers(
  name: string,
  { rows, columns, values, lines }: NumberTable,
  column: number,
  what: string,
): Int32Array {
  return range(rows).map((row) => checkWhole(name, values[row * columns + column], lines[row], what));
}

/** The text of a fleet's file and of its RUL file, in NASA's layout. */
export function formatFleet({ rows, columns, values, unit, cycle, rul }: Fleet): { rows: string; rul: string } {
  const text = { rows: "", rul: "" };
  for (let row = 0; row < rows; row++) {
    text.rows += `${unit[row]} ${cycle[row]} ${values.subarray(row * columns, (row + 1) * columns).join(" ")}\n`;
    if (unit[row] !== unit[row + 1]) text.rul += `${rul[row]}\n`;
  }
  return text;
}
