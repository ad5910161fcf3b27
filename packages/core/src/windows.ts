import type { Inputs } from "./examples.js";
import { type Matrix, selectRows } from "./matrix.js";

/**
 * Returns what copies the windows that end at some rows into `out`, which has room for `slots` of them. `axes` orders
 * its time, batch and columns: by default out[step][slot][column]. A window never reaches another engine or a later
 * cycle: where an engine's history is short, its first row is repeated.
 */
export function windowWriter(
  inputs: Inputs,
  length: number,
  axes = "tbc",
): (rows: ArrayLike<number>, slots: number, out: Float32Array) => void {
  const { columns, unit } = inputs;
  const values = new Float32Array(inputs.values);
  const firstRow = new Int32Array(inputs.rows);
  for (let row = 1; row < inputs.rows; row++) firstRow[row] = unit[row] === unit[row - 1] ? firstRow[row - 1] : row;
  return (rows, slots, out) => {
    const bySlot = axes === "tbc" ? columns : length * columns;
    const byStep = axes === "tbc" ? slots * columns : axes === "bct" ? 1 : columns;
    const byColumn = axes === "bct" ? length : 1;
    for (let slot = 0; slot < rows.length; slot++) {
      const start = rows[slot] - length + 1;
      const first = firstRow[rows[slot]];
      if (axes === "btc" && start >= first) {
        out.set(values.subarray(start * columns, (start + length) * columns), slot * bySlot);
        continue;
      }
      for (let step = 0; step < length; step++) {
        const from = Math.max(first, start + step) * columns;
        const to = step * byStep + slot * bySlot;
        for (let column = 0; column < columns; column++) out[to + column * byColumn] = values[from + column];
      }
    }
  };
}

/** The windows that end at these rows, each as one row that holds cycle after cycle. */
export function selectWindows(inputs: Inputs, rows: ArrayLike<number>, length: number): Matrix {
  const members = new Int32Array(rows.length * length);
  for (let slot = 0; slot < rows.length; slot++) {
    for (let step = length - 1, row = rows[slot]; step >= 0; step--) {
      members[slot * length + step] = row;
      if (inputs.unit[row - 1] === inputs.unit[row]) row--;
    }
  }
  return { rows: rows.length, columns: length * inputs.columns, values: selectRows(inputs, members).values };
}
