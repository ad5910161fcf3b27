import { InputError, oversample, type Resampler, type SmoteOptions, smoteOptions } from "@pdmbench/core";
import { nearestNeighbours } from "@pdmbench/kernels";

/**
 * SMOTE (Chawla et al. 2002) as imbalanced-learn has it: a new row lies at a random point between a row of the
 * smaller class and one of its k nearest neighbours in that class.
 */
export const smote: Resampler<SmoteOptions> = {
  name: "smote",
  options: smoteOptions,
  resample: (training, { k, ratio }, random) =>
    oversample(training, ratio, (minority, { rows, columns, values }) => {
      if (minority.rows <= k) {
        throw new InputError(
          `SMOTE with k = ${k} needs more than ${k} rows of the smaller class, and there are ${minority.rows}.`,
        );
      }
      // A row's nearest neighbour is itself, or an equal row.
      const nearest = nearestNeighbours(minority, minority, k + 1);
      for (let row = 0; row < rows; row++) {
        const origin = random.below(minority.rows);
        const neighbour = nearest[origin * (k + 1) + 1 + random.below(k)];
        const along = random.uniform();
        for (let column = 0; column < columns; column++) {
          const start = minority.values[origin * columns + column];
          values[row * columns + column] = start + along * (minority.values[neighbour * columns + column] - start);
        }
      }
    }),
};
