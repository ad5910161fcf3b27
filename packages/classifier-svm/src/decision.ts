import type { Matrix } from "@pdmbench/core";
import { type Frame, kernels, type Points, padded, pointsOf, project, withMemory, writeTiles } from "@pdmbench/kernels";

/** f(x) = Σ coefficients[i] exp(-gamma ‖x - row i‖²) + bias, where the rows are the support vectors. */
export interface Machine extends Matrix {
  readonly coefficients: Float64Array;
  readonly bias: number;
  /** It holds gamma, and makes the kernel values the very ones that the solver used. */
  readonly frame: Frame;
}

/** Σ coefficients[i] K(point i, x). */
export interface Expansion {
  readonly points: Points;
  readonly coefficients: Float64Array;
}

/** The machine without its bias, and the rows, as points of one frame. */
export function inOneFrame(machine: Machine, rows: Matrix): [Expansion, Points] {
  const projection = project(machine.frame, machine, rows);
  return [{ points: pointsOf(machine, projection), coefficients: machine.coefficients }, pointsOf(rows, projection)];
}

export function decisionValues(machine: Machine, rows: Matrix): Float64Array {
  return kernelSums(...inOneFrame(machine, rows), machine.bias);
}

/** With the solver's own kernel values, summed in f64. */
export function kernelSums({ points: vectors, coefficients }: Expansion, points: Points, bias = 0): Float64Array {
  const { dimensions, expanded } = points;
  const count = padded(points.count);
  const layout = {
    support: [Float32Array, vectors.values.length],
    weights: [Float64Array, vectors.count],
    tiles: [Float32Array, count * dimensions],
    sums: [Float64Array, count],
  } as const;
  return withMemory(layout, ({ support, weights, tiles, sums }) => {
    support.set(vectors.values);
    weights.set(coefficients);
    writeTiles(points, tiles);
    sums.fill(bias);
    kernels.addRbfSums(
      support.byteOffset,
      weights.byteOffset,
      vectors.count,
      tiles.byteOffset,
      count,
      dimensions,
      expanded,
      sums.byteOffset,
    );
    return sums.slice(0, points.count);
  });
}
