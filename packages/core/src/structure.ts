import type { Matrix } from "./matrix.js";

/** Any number of binary trees, as one table of nodes. */
export interface Trees {
  readonly roots: Int32Array;
  /** The column that a node tests, or -1 at a leaf. */
  readonly column: Int32Array;
  readonly threshold: Float64Array;
  /** Where a value up to the threshold goes. A greater one goes to the next node. */
  readonly left: Int32Array;
  readonly value: Float64Array;
}

/** A model's form, where it is one that can be explained exactly. Its output is `base` plus its terms. */
export type Structure = { readonly base: number; readonly isLogOdds: boolean } & (
  | { readonly trees: Trees /** Each leaf's value counts this many times. */; readonly weight: number }
  | { readonly weights: Float64Array }
);

/** Adds to each row's sum the values that the trees at `roots` give it, going no deeper than `depth`. */
export function addTreeValues(
  trees: Trees,
  roots: Int32Array,
  inputs: Matrix,
  sums: Float64Array,
  depth = Number.POSITIVE_INFINITY,
): Float64Array {
  const { column, threshold, left, value } = trees;
  const { rows, columns, values } = inputs;
  const deepest = Math.min(depth, column.length) | 0;
  for (const root of roots) {
    for (let row = 0; row < rows; row++) {
      let node = root;
      for (let level = 0; level < deepest && column[node] >= 0; level++) {
        node = left[node] + +(values[row * columns + column[node]] > threshold[node]);
      }
      sums[row] += value[node];
    }
  }
  return sums;
}

export interface Linear {
  readonly weights: Float64Array;
  readonly intercept: number;
}

export function linearMargins({ weights, intercept }: Linear, { rows, columns, values }: Matrix): Float64Array {
  const margins = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let margin = intercept;
    for (let column = 0; column < columns; column++) margin += weights[column] * values[row * columns + column];
    margins[row] = margin;
  }
  return margins;
}
