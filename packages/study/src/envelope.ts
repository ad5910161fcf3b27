import { columnRanges, type Inputs, unitSpans } from "@pdmbench/core";
import { settingsAmong } from "@pdmbench/data";
import { findRegimes, nearestRegimes, type Regimes } from "@pdmbench/preprocessing";

/** What the training rows looked like, so that others can be seen to differ. */
export interface Envelope {
  readonly low: Float64Array;
  readonly high: Float64Array;
  readonly regimes: Regimes;
  /** The latest cycle at which a training engine's history began. */
  readonly firstCycle: number;
}

export function envelopeOf(
  training: Inputs,
  names: readonly string[],
  regimes = findRegimes(training, settingsAmong(names)),
): Envelope {
  const firstCycle = unitSpans(training.unit).reduce((latest, [from]) => Math.max(latest, training.cycle[from]), 1);
  return { ...columnRanges(training), regimes, firstCycle };
}

/** Warnings about inputs beyond their training range by half its width or more, and about unknown regimes. */
export function strangeness(
  { low, high, regimes }: Envelope,
  rows: Inputs,
  names: readonly string[],
  place: (row: number) => string,
): string[] {
  const warnings = names.flatMap((name, column) => {
    const room = (high[column] - low[column]) / 2 || Math.abs(high[column]) / 100;
    let [count, first] = [0, -1];
    for (let row = rows.rows - 1; row >= 0; row--) {
      const value = rows.values[row * rows.columns + column];
      if (value < low[column] - room || value > high[column] + room) [count, first] = [count + 1, row];
    }
    if (count === 0) return [];
    return `"${name}" is far outside its training range of ${low[column]} to ${high[column]} in ${count} rows, such as ${rows.values[first * rows.columns + column]} for ${place(first)}.`;
  });
  if (regimes.centres.rows === 1) return warnings;
  // Distances are in standard deviations of the whole fleet, of which regimes lie about one apart.
  const isFar = (distance: number): boolean => distance > 2 * regimes.radius + 0.1;
  const { distance } = nearestRegimes(regimes, rows);
  const far = distance.filter(isFar).length;
  const unknown = `${far} rows are in none of the ${regimes.centres.rows} operating regimes of the training data, such as`;
  return far > 0 ? [...warnings, `${unknown} ${place(distance.findIndex(isFar))}.`] : warnings;
}
