import { z } from "zod";
import type { Json } from "./contracts.js";
import { clamp } from "./vector.js";

/** From `low` to `high`, both included. With `log`, each power of ten gets the same attention. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly log?: boolean;
  readonly integer?: boolean;
}

/** A range of numbers, or a list of choices in no particular order. */
export type Dimension = Range | readonly Json[];

export type SearchSpace = Readonly<Record<string, Dimension>>;

/** One value for each parameter of a search space. */
export type Candidate = Readonly<Record<string, Json>>;

const range = z
  .strictObject({ low: z.number(), high: z.number(), log: z.boolean().optional(), integer: z.boolean().optional() })
  .refine(({ low, high }) => low < high, "The bounds are reversed or equal: low must be below high")
  .refine(({ low, log }) => !log || low > 0, "A log range cannot include 0: low must be above it")
  .refine(
    ({ low, high, integer }) => !integer || [low, high].every(Number.isInteger),
    "An integer range needs whole bounds",
  );

export const searchSpaceSchema: z.ZodType<SearchSpace, SearchSpace> = z.record(
  z.string(),
  z.union([z.array(z.json()).min(1), range], "Give a list of choices, or a range with the numbers low and high"),
);

/** A dimension as optimizers see it: a bounded stretch of the real line. */
export interface Axis {
  readonly low: number;
  readonly high: number;
  /** How many values it has, which is Infinity for a real range. */
  readonly size: number;
  /** False for choices, where near coordinates say nothing of how alike two values are. */
  readonly isOrdered: boolean;
  value(coordinate: number): Json;
  /** The coordinate that stands for all those with this one's value. */
  snap(coordinate: number): number;
}

export interface Coordinates {
  readonly axes: readonly Axis[];
  candidate(position: ArrayLike<number>): Candidate;
}

function axisOf(dimension: Dimension): Axis {
  if (!("low" in dimension)) {
    const index = (coordinate: number): number => clamp(Math.round(coordinate), 0, dimension.length - 1);
    return {
      low: -0.5,
      high: dimension.length - 0.5,
      size: dimension.length,
      isOrdered: false,
      value: (at) => dimension[index(at)],
      snap: index,
    };
  }
  const { low, high, log, integer } = dimension;
  const toCoordinate = log ? Math.log10 : Number;
  // Each integer owns the stretch that rounds to it, the two at the ends too.
  const [from, to] = (integer ? [low - 0.5, high + 0.5] : [low, high]).map((bound) => toCoordinate(bound));
  const value = (coordinate: number): number => {
    if (coordinate <= from || coordinate >= to) return coordinate <= from ? low : high;
    const real = log ? 10 ** coordinate : coordinate;
    return clamp(integer ? Math.round(real) + 0 : real, low, high);
  };
  const size = integer ? high - low + 1 : Number.POSITIVE_INFINITY;
  return { low: from, high: to, size, isOrdered: true, value, snap: (at) => (integer ? toCoordinate(value(at)) : at) };
}

/**
 * A space in real coordinates: log10 for a log range, and the index for choices. They are not rescaled to a unit
 * cube, because the grey wolf optimizer behaves differently as the origin moves.
 */
export function coordinatesOf(space: SearchSpace): Coordinates {
  const names = Object.keys(space);
  const axes = Object.values(space).map(axisOf);
  return {
    axes,
    candidate: (position) => Object.fromEntries(axes.map((axis, at) => [names[at], axis.value(position[at])])),
  };
}

/** The coordinate that lies this share of the way along an axis. */
export function along({ low, high }: Axis, share: number): number {
  return low * (1 - share) + high * share;
}
