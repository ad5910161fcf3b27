import type { Inputs } from "@pdmbench/core";

/**
 * Returns what copies the windows that end at some rows into `out`, time-major: out[step][slot][column], with
 * `slots` slots. A window never reaches another engine or a later cycle: where an engine's history is short, its
 * first row is repeated.
 */
export function windowWriter(
  inputs: Inputs,
  length: number,
): (rows: ArrayLike<number>, slots: number, out: Float32Array) => void {
  const { columns, unit } = inputs;
  const values = new Float32Array(inputs.values);
  const firstRow = new Int32Array(inputs.rows);
  for (let row = 1; row < inputs.rows; row++) firstRow[row] = unit[row] === unit[row - 1] ? firstRow[row - 1] : row;
  return (rows, slots, out) => {
    for (let slot = 0; slot < rows.length; slot++) {
      const last = rows[slot];
      for (let step = 0; step < length; step++) {
        const from = Math.max(firstRow[last], last - (length - 1 - step)) * columns;
        const to = (step * slots + slot) * columns;
        for (let column = 0; column < columns; column++) out[to + column] = values[from + column];
      }
    }
  };
}
