import { InputError } from "@pdmbench/core";

/**
 * Holm's step-down adjustment (Holm 1979), which holds the family-wise error rate however the tests depend on one
 * another. The results are in the input's order.
 *
 * @example holm([0.01, 0.04, 0.03]) // [0.03, 0.06, 0.06]
 */
export function holm(pValues: readonly number[]): number[] {
  if (!pValues.every((p) => p >= 0 && p <= 1)) throw new InputError("Every p-value must be from 0 to 1.");
  const adjusted = new Array<number>(pValues.length);
  let highest = 0;
  [...pValues.keys()]
    .sort((a, b) => pValues[a] - pValues[b])
    .forEach((test, place) => {
      highest = Math.max(highest, Math.min(1, (pValues.length - place) * pValues[test]));
      adjusted[test] = highest;
    });
  return adjusted;
}
