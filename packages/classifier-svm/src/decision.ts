import type { Matrix } from "@pdmbench/core";
import { type Frame, kernels, padded, project, withMemory, writePoints, writeTiles } from "@pdmbench/kernels";

/** f(x) = Σ coefficients[i] exp(-gamma ‖x - row i‖²) + bias, where the rows are the support vectors. */
export interface Machine extends Matrix {
  readonly coefficients: Float64Array;
  readonly bias: number;
  /** It holds gamma, and makes the kernel values the very ones that the solver used. */
  readonly frame: Frame;
}

export function decisionValues(machine: Machine, rows: Matrix): Float64Array {
  const frame = project(machine.frame, machine, rows);
  const { dimensions } = frame;
  const count = padded(rows.rows);
  const layout = {
    support: [Float32Array, machine.rows * dimensions],
    weights: [Float64Array, machine.rows],
    tiles: [Float32Array, count * dimensions],
    sums: [Float64Array, count],
  } as const;
  return withMemory(layout, ({ support, weights, tiles, sums }) => {
    writePoints(machine, frame, support);
    weights.set(machine.coefficients);
    writeTiles(rows, frame, tiles);
    sums.fill(machine.bias);
    kernels.addRbfSums(
      support.byteOffset,
      weights.byteOffset,
      machine.rows,
      tiles.byteOffset,
      count,
      dimensions,
      frame.expanded,
      sums.byteOffset,
    );
    return sums.slice(0, rows.rows);
  });
}
