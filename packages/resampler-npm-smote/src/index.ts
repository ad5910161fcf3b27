import { createRequire } from "node:module";
import { InputError, oversample, type Resampler, toArrays } from "@pdmbench/core";
import { z } from "zod";

// The library has no types.
const Smote: new (
  rows: number[][],
) => {
  setNearestNeighbourCount(count: number): void;
  generate(count: number): number[][];
} = createRequire(import.meta.url)("smote");

const options = z.strictObject({
  k: z.int().positive().default(5),
  /** The size that the smaller class is brought to, as a share of the larger. */
  ratio: z.number().gt(0).max(1).default(1),
});

/** The `smote` package. It draws from `Math.random`, so no seed repeats its rows. */
export const npmSmote: Resampler<z.output<typeof options>> = {
  name: "npm-smote",
  options,
  reproducible: false,
  resample: (training, { k, ratio }) =>
    oversample(training, ratio, (minority, added) => {
      if (minority.rows < 2) throw new InputError("npm-smote needs two or more rows of the smaller class.");
      const library = new Smote(toArrays(minority));
      library.setNearestNeighbourCount(k);
      added.values.set(library.generate(added.rows).flat());
    }),
};
