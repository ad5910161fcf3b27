import { type Axis, along, type Random, sum } from "@pdmbench/core";

/** A density over positions that can be drawn from. */
export interface Parzen {
  draw(random: Random): number[];
  density(position: readonly number[]): number;
}

const UNIFORM_WEIGHT = 1;

/**
 * A kernel on each point, mixed with one uniform component. An ordered axis has a Gaussian that is reflected at the
 * bounds. Among choices, a kernel keeps its point's choice or else takes any. Both narrow as the `trials` grow.
 */
export function parzen(axes: readonly Axis[], points: readonly (readonly number[])[], trials: number): Parzen {
  const share = 0.3 * trials ** (-2 / (axes.length + 4));
  const straying = 1 / (1 + Math.sqrt(points.length));

  const kernel = (axis: Axis, centre: number, at: number): number => {
    if (!axis.isOrdered) return straying + (axis.snap(at) === axis.snap(centre) ? (1 - straying) * axis.size : 0);
    const images = [centre, 2 * axis.low - centre, 2 * axis.high - centre];
    const heights = images.map((image) => Math.exp(-0.5 * ((at - image) / (share * (axis.high - axis.low))) ** 2));
    return sum(heights) / (share * Math.sqrt(2 * Math.PI));
  };
  const near = (axis: Axis, centre: number, random: Random): number => {
    if (!axis.isOrdered) return random.uniform() < straying ? along(axis, random.uniform()) : centre;
    const place = Math.abs((centre - axis.low) / (axis.high - axis.low) + share * random.normal()) % 2;
    return along(axis, Math.min(place, 2 - place));
  };

  return {
    draw(random) {
      const point = points[random.below(points.length + UNIFORM_WEIGHT)];
      return axes.map((axis, at) => (point ? near(axis, point[at], random) : along(axis, random.uniform())));
    },
    density(position) {
      const heights = points.map((point) =>
        axes.reduce((product, axis, at) => product * kernel(axis, point[at], position[at]), 1),
      );
      return (UNIFORM_WEIGHT + sum(heights)) / (UNIFORM_WEIGHT + points.length);
    },
  };
}
