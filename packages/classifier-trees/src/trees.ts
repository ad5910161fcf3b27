import type { Matrix } from "@pdmbench/core";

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

export class TreeBuilder {
  readonly #roots: number[] = [];
  readonly #column: number[] = [];
  readonly #threshold: number[] = [];
  readonly #left: number[] = [];
  readonly #value: number[] = [];

  #addLeaf(): number {
    this.#threshold.push(0);
    this.#left.push(0);
    this.#value.push(0);
    return this.#column.push(-1) - 1;
  }

  addRoot(): number {
    const root = this.#addLeaf();
    this.#roots.push(root);
    return root;
  }

  /** Gives a leaf two children, and returns the left one. */
  split(node: number, column: number, threshold: number): number {
    this.#column[node] = column;
    this.#threshold[node] = threshold;
    this.#left[node] = this.#addLeaf();
    return this.#addLeaf() - 1;
  }

  setValue(node: number, value: number): void {
    this.#value[node] = value;
  }

  build(): Trees {
    return {
      roots: new Int32Array(this.#roots),
      column: new Int32Array(this.#column),
      threshold: new Float64Array(this.#threshold),
      left: new Int32Array(this.#left),
      value: new Float64Array(this.#value),
    };
  }
}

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
