import { type Inputs, type Matrix, unitSpans, zeros } from "@pdmbench/core";

export interface TrendOptions {
  /** An engine's own level is the mean of its first so many rows, or of those that it has had so far. */
  readonly early: number;
  /** In cycles, for the moving averages' drift from that level. */
  readonly halfLives: readonly number[];
  /** In cycles, for the slopes. */
  readonly slopeHalfLives: readonly number[];
}

/** The columns that follow the trends: the cycle and its logarithm. */
export const AGE_COLUMNS = 2;

export const trendCount = ({ halfLives, slopeHalfLives }: TrendOptions): number =>
  1 + halfLives.length + slopeHalfLives.length;

/**
 * For each row, from that row and the engine's earlier ones alone: the early level of every column, each moving
 * average's drift from it, each slope, and last the age. All but the age are linear in the readings.
 */
export function trendsOf({ rows, columns, values, unit, cycle }: Inputs, options: TrendOptions): Matrix {
  const { early, halfLives, slopeHalfLives } = options;
  const width = trendCount(options) * columns + AGE_COLUMNS;
  const trends = zeros(rows, width);
  const out = trends.values;
  const [totals, moments] = [0, 0].map(() => new Float64Array(columns));
  for (const [from, to] of unitSpans(unit)) {
    totals.fill(0);
    for (let row = from; row < to; row++) {
      for (let column = 0; column < columns; column++) {
        if (row - from < early) totals[column] += values[row * columns + column];
        out[row * width + column] = totals[column] / Math.min(row - from + 1, early);
      }
      out[(row + 1) * width - 2] = Math.log1p(cycle[row]);
      out[(row + 1) * width - 1] = cycle[row];
    }
    [...halfLives, ...slopeHalfLives].forEach((halfLife, index) => {
      totals.fill(0);
      moments.fill(0);
      // Sums over the rows so far, weighted by their age: of 1, t and t², where t counts from the first cycle.
      let [weight, time, square] = [0, 0, 0];
      for (let row = from; row < to; row++) {
        const kept = row === from ? 0 : 0.5 ** ((cycle[row] - cycle[row - 1]) / halfLife);
        const t = cycle[row] - cycle[from];
        weight = kept * weight + 1;
        time = kept * time + t;
        square = kept * square + t * t;
        // The added term keeps a slope from few rows near 0.
        const spread = square / weight - (time / weight) ** 2 + halfLife ** 2 / 4;
        for (let column = 0; column < columns; column++) {
          totals[column] = kept * totals[column] + values[row * columns + column];
          moments[column] = kept * moments[column] + t * values[row * columns + column];
          out[row * width + (1 + index) * columns + column] =
            index < halfLives.length
              ? totals[column] / weight - out[row * width + column]
              : (moments[column] - (time / weight) * totals[column]) / weight / spread;
        }
      }
    });
  }
  return trends;
}
