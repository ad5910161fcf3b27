import { type Axis, along, coordinatesOf, DEFAULT_BUDGET, type Optimizer, singleBatch } from "@pdmbench/core";
import { z } from "zod";

/**
 * Every combination in one batch, with the last parameter changing fastest. Lists are searched whole unless a budget
 * is too small for that. Ranges get evenly spaced values, as many as the budget allows.
 */
export const grid: Optimizer<object> = {
  name: "grid",
  options: z.strictObject({}),
  start(space, _, { budget }) {
    const { axes, candidate } = coordinatesOf(space);
    const counts = levelCounts(
      axes,
      budget ?? (axes.some(({ isOrdered }) => isOrdered) ? DEFAULT_BUDGET : Number.POSITIVE_INFINITY),
    );
    const positions = axes.reduce<number[][]>(
      (partial, axis, at) =>
        partial.flatMap((position) => levels(axis, counts[at]).map((level) => [...position, level])),
      [[]],
    );
    return singleBatch(positions.map(candidate));
  },
};

/** Gives the axes one more level in turn, for as long as the grid fits. */
function levelCounts(axes: readonly Axis[], budget: number): number[] {
  const counts = axes.map(() => 1);
  for (let total = 1, grew = true; grew; ) {
    grew = false;
    for (const [at, { size }] of axes.entries()) {
      const larger = (total / counts[at]) * (counts[at] + 1);
      if (counts[at] === size || larger > budget) continue;
      counts[at]++;
      total = larger;
      grew = true;
    }
  }
  return counts;
}

/** From end to end, or the middle for a single level. */
function levels(axis: Axis, count: number): number[] {
  const ends = { ...axis, low: axis.snap(axis.low), high: axis.snap(axis.high) };
  return [
    ...new Set(
      Array.from({ length: count }, (_, level) => axis.snap(along(ends, count === 1 ? 0.5 : level / (count - 1)))),
    ),
  ];
}
