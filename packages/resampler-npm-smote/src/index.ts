import { createRequire } from "node:module";
import { InputError, oversample, type Resampler, type SmoteOptions, smoteOptions, toArrays } from "@pdmbench/core";

// The library has no types.
const Smote: new (
  rows: number[][],
) => {
  setNearestNeighbourCount(count: number): void;
  generate(count: number): number[][];
} = createRequire(import.meta.url)("smote");

/** The `smote` package. It draws from `Math.random`, so no seed repeats its rows. */
export const npmSmote: Resampler<SmoteOptions> = {
  name: "npm-smote",
  options: smoteOptions,
  reproducible: false,
  resample: (training, { k, ratio }) =>
    oversample(training, ratio, (minority, added) => {
      if (minority.rows < 2) throw new InputError("npm-smote needs two or more rows of the smaller class.");
      const library = new Smote(toArrays(minority));
      library.setNearestNeighbourCount(k);
      added.values.set(library.generate(added.rows).flat());
    }),
};
