import { InputError, indicesWhere, type Resampler, selectRows, sum } from "@pdmbench/core";
import { nearestNeighbours } from "@pdmbench/kernels";
import { z } from "zod";

const options = z.strictObject({
  k: z.int().positive().default(5),
  /** The size that the smaller class is brought to, as a share of the larger. */
  ratio: z.number().gt(0).max(1).default(1),
});

/**
 * SMOTE (Chawla et al. 2002) as imbalanced-learn has it: a new row lies at a random point between a row of the
 * smaller class and one of its k nearest neighbours in that class. New rows follow the given ones. Each has
 * cycle 0 and a negative unit of its own, so it cannot be taken for a real row.
 */
export const smote: Resampler<z.output<typeof options>> = {
  name: "smote",
  options,
  resample(training, { k, ratio }, random) {
    const { columns } = training;
    const label = sum(training.target) * 2 <= training.rows ? 1 : 0;
    const minority = selectRows(
      training,
      indicesWhere(training.rows, (row) => training.target[row] === label),
    );
    const rows = training.rows + Math.floor((training.rows - minority.rows) * ratio) - minority.rows;
    if (rows <= training.rows) return training;
    if (minority.rows <= k) {
      throw new InputError(
        `SMOTE with k = ${k} needs more than ${k} rows of the smaller class, and there are ${minority.rows}.`,
      );
    }
    const grown = {
      objective: training.objective,
      rows,
      columns,
      values: new Float64Array(rows * columns),
      unit: new Int32Array(rows),
      cycle: new Int32Array(rows),
      target: new Float64Array(rows).fill(label),
    };
    for (const key of ["values", "unit", "cycle", "target"] as const) grown[key].set(training[key]);
    // A row's nearest neighbour is itself, or an equal row.
    const nearest = nearestNeighbours(minority, minority, k + 1);
    for (let row = training.rows; row < rows; row++) {
      const origin = random.below(minority.rows);
      const neighbour = nearest[origin * (k + 1) + 1 + random.below(k)];
      const along = random.uniform();
      for (let column = 0; column < columns; column++) {
        const start = minority.values[origin * columns + column];
        grown.values[row * columns + column] = start + along * (minority.values[neighbour * columns + column] - start);
      }
      grown.unit[row] = training.rows - row - 1;
    }
    return grown;
  },
};
