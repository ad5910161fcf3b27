import type { Trees } from "@pdmbench/core";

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
