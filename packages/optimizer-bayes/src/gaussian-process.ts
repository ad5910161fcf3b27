import { dot } from "@pdmbench/core";
/** A place in the unit cube. */
export type Point = Float64Array;

export interface Kernel {
  /** 1 / length² for each dimension. */
  readonly precisions: Float64Array;
  /** Where false, two coordinates are either equal or a whole unit apart. */
  readonly ordered: readonly boolean[];
  /** The noise's variance, as a share of the signal's. */
  readonly noise: number;
}

/** One dimension's part in the scaled squared distance. */
export function gap({ precisions, ordered }: Kernel, a: Point, b: Point, at: number): number {
  const difference = a[at] - b[at];
  return precisions[at] * (ordered[at] ? difference * difference : +(difference !== 0));
}

/** √5 times the scaled distance: the argument of the Matérn 5/2 kernel. */
export function reach(kernel: Kernel, a: Point, b: Point): number {
  let squared = 0;
  for (let at = 0; at < a.length; at++) squared += gap(kernel, a, b, at);
  return Math.sqrt(5 * squared);
}

/**
 * Gaussian process regression with zero mean and a Matérn 5/2 kernel of unit variance (Rasmussen and Williams 2006,
 * algorithm 2.1). The Cholesky factor L grows by a row for each observation, so adding one costs n² and not n³.
 */
export class GaussianProcess {
  readonly points: Point[] = [];
  /** The rows of L. */
  readonly factor: Float64Array[] = [];
  /** L⁻¹ y. */
  readonly whitened: number[] = [];
  readonly #kernel: Kernel;
  #solved = new Float64Array(0);

  constructor(kernel: Kernel, points: readonly Point[], values: readonly number[]) {
    this.#kernel = kernel;
    points.forEach((point, at) => {
      this.observe(point, values[at]);
    });
  }

  observe(point: Point, value: number): void {
    const { mean, variance } = this.predict(point);
    const diagonal = Math.sqrt(variance + this.#kernel.noise);
    const row = new Float64Array(this.points.length + 1).fill(diagonal);
    row.set(this.#solved);
    this.factor.push(row);
    this.whitened.push((value - mean) / diagonal);
    this.points.push(point);
    this.#solved = new Float64Array(this.points.length);
  }

  /** The function's mean and variance at a point, without the noise. */
  predict(point: Point): { mean: number; variance: number } {
    const solved = this.#solved;
    let mean = 0;
    let variance = 1;
    for (let i = 0; i < solved.length; i++) {
      const row = this.factor[i];
      const r = reach(this.#kernel, point, this.points[i]);
      let rest = (1 + r + (r * r) / 3) * Math.exp(-r);
      for (let j = 0; j < i; j++) rest -= row[j] * solved[j];
      solved[i] = rest / row[i];
      mean += solved[i] * this.whitened[i];
      variance -= solved[i] * solved[i];
    }
    return { mean, variance: Math.max(variance, 0) };
  }

  /** The signal's most likely variance, by which `predict`'s variances are to be multiplied. */
  amplitude(): number {
    return Math.max(dot(this.whitened, this.whitened) / this.points.length, 1e-12);
  }
}
