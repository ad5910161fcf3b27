import { clamp, groupBy, indicesWhere, sum } from "@pdmbench/core";
import type { RulColumns } from "@pdmbench/run-folder";

const COVERAGE = 0.9;
const BANDS = 8;

/** For each even band of the predicted RUL, from 0 to the cap: the errors between which the truth usually lies. */
export interface Interval {
  readonly cap: number;
  readonly below: readonly number[];
  readonly above: readonly number[];
}

const bandOf = (predicted: number, cap: number): number => clamp(Math.floor((BANDS * predicted) / cap), 0, BANDS - 1);

/**
 * Split conformal prediction from out-of-fold errors against the capped truth. One engine's errors are nearly all alike,
 * so engines are the samples: each weighs the same within a band, and the quantiles are corrected for their number.
 */
export function fitInterval(
  predicted: Float64Array,
  { unit, rul }: Record<"unit" | "rul", ArrayLike<number>>,
  cap: number,
): Interval {
  const known = indicesWhere(predicted.length, (row) => !Number.isNaN(rul[row]));
  const bands = groupBy(known, (row) => bandOf(predicted[row], cap));
  const ends = Array.from({ length: BANDS }, (_, band) => {
    const engines = [...groupBy(bands.get(band) ?? known, (row) => unit[row]).values()];
    const errors = engines
      .flatMap((rows) =>
        rows.map((row) => ({ error: Math.min(rul[row], cap) - predicted[row], weight: 1 / rows.length })),
      )
      .sort((a, b) => a.error - b.error);
    const wanted = ((1 + COVERAGE) / 2) * (sum(errors.map(({ weight }) => weight)) + 1);
    return [errors.toReversed(), errors].map((ordered, side) => {
      let passed = 0;
      for (const { error, weight } of ordered) {
        passed += weight;
        if (passed >= wanted) return error;
      }
      // With under 19 engines, the widest error seen has to do.
      return ordered.at(-1)?.error ?? (2 * side - 1) * cap;
    });
  });
  return { cap, below: ends.map(([low]) => Math.min(low, 0)), above: ends.map(([, high]) => Math.max(high, 0)) };
}

export function applyInterval({ cap, below, above }: Interval, predicted: Float64Array): RulColumns {
  const moved = (by: readonly number[]): Float64Array =>
    predicted.map((left) => clamp(left + by[bandOf(left, cap)], 0, cap));
  return { rul_predicted: predicted, rul_low: moved(below), rul_high: moved(above) };
}
