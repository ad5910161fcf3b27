import { columnMeans, dot, type Examples, gather, indicesWhere, type Linear, thinned } from "@pdmbench/core";
import { kernels, padded, project, withMemory } from "@pdmbench/kernels";

const THINNING = 8;

/**
 * A linear model's training rows, as its solver multiplies with them: the columns that vary, centred, which keeps the
 * Hessian well conditioned and leaves the optimum as it is, and last the intercept's ones. Every product is over the
 * first `rows` rows.
 */
export interface Design {
  readonly width: number;
  readonly target: Float64Array;
  /** So many of the first rows are a sample of both classes. */
  readonly sampled: number;
  /** One number for each row: what `combine` writes, and the others read. */
  readonly vector: Float64Array;
  /** X θ. */
  combine(theta: Float64Array, rows: number): void;
  /** Xᵀ vector. */
  dots(rows: number): Float64Array;
  /** The lower half of Xᵀ diag(vector) X. */
  gram(rows: number): Float64Array[];
  linearOf(theta: Float64Array): Linear;
}

export function withDesign<Result>(training: Examples, work: (design: Design) => Result): Result {
  const { rows, columns, values } = training;
  const centre = columnMeans(training);
  const varying = project({ centre, scale: 1, expanded: false, largestNorm: 0 }, training).columns;
  const width = varying.length + 1;
  const sample = thinned(training.target, THINNING);
  const isSampled = new Uint8Array(rows);
  for (const row of sample) isSampled[row] = 1;
  const order = new Int32Array(rows);
  order.set(sample);
  order.set(
    indicesWhere(rows, (row) => !isSampled[row]),
    sample.length,
  );

  // An odd number of cache lines from column to column, so that they do not all contend for one part of the cache.
  const [count, length] = [4 * Math.ceil(width / 4), padded(rows) + 8];
  const layout = {
    cells: [Float64Array, count * length],
    vector: [Float64Array, length],
    small: [Float64Array, count * count],
  } as const;
  return withMemory(layout, ({ cells, vector, small }) => {
    for (let place = 0; place < rows; place++) {
      for (let at = 0, start = order[place] * columns; at < varying.length; at++)
        cells[at * length + place] = values[start + varying[at]] - centre[varying[at]];
    }
    cells.fill(1, varying.length * length);
    for (let at = 0; at < width; at++) cells.fill(0, at * length + rows, (at + 1) * length);
    const multiply = (kernel: typeof kernels.addDots, used: number, from: Float64Array, to: Float64Array): void =>
      kernel(cells.byteOffset, count, length * 8, padded(used), from.byteOffset, to.byteOffset);
    return work({
      width,
      target: gather(training.target, order),
      sampled: sample.length,
      vector,
      combine(theta, used) {
        small.fill(0, 0, count).set(theta);
        multiply(kernels.combineColumns, used, small, vector);
      },
      dots(used) {
        multiply(kernels.addDots, used, vector.fill(0, used, padded(used)), small.fill(0, 0, count));
        return small.slice(0, width);
      },
      gram(used) {
        multiply(kernels.addGram, used, vector.fill(0, used, padded(used)), small.fill(0));
        return Array.from({ length: width }, (_, row) => small.slice(row * count, row * count + row + 1));
      },
      linearOf(theta) {
        const weights = new Float64Array(columns);
        varying.forEach((column, at) => {
          weights[column] = theta[at];
        });
        return { weights, intercept: theta[width - 1] - dot(weights, centre) };
      },
    });
  });
}
