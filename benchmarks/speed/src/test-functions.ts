import { type Range, sum } from "@pdmbench/core";

export interface TestFunction {
  readonly name: string;
  readonly ranges: readonly Range[];
  readonly minimum: number;
  value(x: readonly number[]): number;
}

// The grey wolf optimizer is drawn to the origin, so no optimum lies there.
const SHIFT = [2.1, -1.4, 3.2, -2.7, 0.9];

function shifted(name: string, value: (x: readonly number[]) => number): TestFunction {
  const ranges = SHIFT.map(() => ({ low: -5.12, high: 5.12 }));
  return { name, ranges, minimum: 0, value: (x) => value(x.map((coordinate, at) => coordinate - SHIFT[at])) };
}

export const sphere = shifted("Sphere", (x) => sum(x.map((v) => v * v)));

export const rastrigin = shifted("Rastrigin", (x) => sum(x.map((v) => v * v + 10 - 10 * Math.cos(2 * Math.PI * v))));

export const rosenbrock = shifted("Rosenbrock", (x) =>
  sum(x.slice(1).map((v, at) => 100 * (v + 1 - (x[at] + 1) ** 2) ** 2 + x[at] ** 2)),
);

export const branin: TestFunction = {
  name: "Branin",
  ranges: [
    { low: -5, high: 10 },
    { low: 0, high: 15 },
  ],
  minimum: 5 / (4 * Math.PI),
  value: ([x, y]) =>
    (y - (5.1 * x * x) / (4 * Math.PI ** 2) + (5 * x) / Math.PI - 6) ** 2 +
    10 * (1 - 1 / (8 * Math.PI)) * Math.cos(x) +
    10,
};

const WELLS = [
  { depth: 1, widths: [10, 3, 17, 3.5, 1.7, 8], centre: [0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886] },
  { depth: 1.2, widths: [0.05, 10, 17, 0.1, 8, 14], centre: [0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991] },
  { depth: 3, widths: [3, 3.5, 1.7, 10, 17, 8], centre: [0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.665] },
  { depth: 3.2, widths: [17, 8, 0.05, 10, 0.1, 14], centre: [0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381] },
];

export const hartmann: TestFunction = {
  name: "Hartmann-6",
  ranges: WELLS[0].centre.map(() => ({ low: 0, high: 1 })),
  minimum: -3.32236801141551,
  value: (x) =>
    -sum(
      WELLS.map(
        ({ depth, widths, centre }) => depth * Math.exp(-sum(x.map((v, at) => widths[at] * (v - centre[at]) ** 2))),
      ),
    ),
};
