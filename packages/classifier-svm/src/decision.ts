import type { Matrix } from "@pdmbench/core";
import { kernels, padded, rbfFrameOf, withMemory, writePoints, writeTiles } from "@pdmbench/kernels";

/** f(x) = Σ coefficients[i] exp(-gamma ‖x - row i‖²) + bias, where the rows are the support vectors. */
export interface Machine extends Matrix {
  readonly coefficients: Float64Array;
  readonly bias: number;
  readonly gamma: number;
}

export function decisionValues(machine: Machine, rows: Matrix): Float64Array {
  const frame = rbfFrameOf(machine.gamma, machine, rows);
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
