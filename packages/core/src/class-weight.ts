import { z } from "zod";
import { sum } from "./vector.js";

/** A failure row's weight, where a healthy row's is 1; or "balanced", which is scikit-learn's n / (2 n_class). */
export const classWeightParam = z.union([z.number().positive(), z.literal("balanced")]).default(1);

export type ClassWeight = z.output<typeof classWeightParam>;

export function rowWeights(target: Float64Array, classWeight: ClassWeight): Float64Array {
  const failures = sum(target);
  const [healthy, failure] =
    classWeight === "balanced"
      ? [target.length / (2 * (target.length - failures)), target.length / (2 * failures)]
      : [1, classWeight];
  const weights = new Float64Array(target.length);
  for (let row = 0; row < target.length; row++) weights[row] = target[row] === 1 ? failure : healthy;
  return weights;
}
