import { z } from "zod";
import type { Examples } from "./examples.js";
import { type Matrix, selectRows } from "./matrix.js";
import { indicesWhere, sum } from "./vector.js";

export const smoteOptions = z.strictObject({
  k: z.int().positive().default(5),
  /** The size that the smaller class is brought to, as a share of the larger. */
  ratio: z.number().gt(0).max(1).default(1),
});

export type SmoteOptions = z.output<typeof smoteOptions>;

/**
 * Brings the smaller class to `ratio` times the larger, with the new rows that `fill` writes. They follow the given
 * ones. Each has cycle 0 and a negative unit of its own, so it cannot be taken for a real row.
 */
export function oversample(
  training: Examples,
  ratio: number,
  fill: (minority: Matrix, added: Matrix) => void,
): Examples {
  const { columns } = training;
  const label = sum(training.target) * 2 <= training.rows ? 1 : 0;
  const minority = selectRows(
    training,
    indicesWhere(training.rows, (row) => training.target[row] === label),
  );
  const count = Math.floor((training.rows - minority.rows) * ratio) - minority.rows;
  if (count <= 0) return training;
  const rows = training.rows + count;
  const grown = {
    objective: training.objective,
    rows,
    columns,
    values: new Float64Array(rows * columns),
    unit: new Int32Array(rows).map((_, row) => training.rows - row - 1),
    cycle: new Int32Array(rows),
    target: new Float64Array(rows).fill(label),
  };
  for (const key of ["values", "unit", "cycle", "target"] as const) grown[key].set(training[key]);
  fill(minority, { rows: count, columns, values: grown.values.subarray(training.values.length) });
  return grown;
}
