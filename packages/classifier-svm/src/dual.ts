import { gather, range } from "@pdmbench/core";
import { type Arrays, kernels, padded, writeTile } from "@pdmbench/kernels";
import { CACHE_BYTES, KernelRows } from "./kernel-rows.js";

/** For each row: y C, β and its gradient. */
export type Variables = Readonly<Record<"bound" | "beta" | "gradient", Float64Array>>;

export function dualLayout(rows: number, dimensions: number) {
  const size = padded(rows);
  return {
    points: [Float32Array, size * dimensions],
    tiles: [Float32Array, size * dimensions],
    gradient: [Float64Array, size],
    moved: [Float32Array, size * dimensions],
    moves: [Float64Array, size],
    change: [Float32Array, size],
    rising: [Float32Array, size],
    falling: [Float32Array, size],
    cache: [Float32Array, Math.max(2 * size, Math.min(size * size, CACHE_BYTES / 4))],
  } as const;
}

/**
 * The dual variables and their gradients, arranged so that those being worked on come first. Every method takes
 * the length of that prefix, in whole tiles. Arrays are indexed by place; `rows` gives each place's training row.
 */
export class Dual {
  readonly rows: Int32Array;
  readonly beta: Float64Array;
  readonly gradient: Float64Array;
  /** 0 where the variable can rise, and otherwise -Infinity. */
  readonly canRise: Float64Array;
  /** 0 where the variable can fall, and otherwise +Infinity. */
  readonly canFall: Float64Array;
  /** y C: each variable lies between this and 0. The last tile's spare places have 0, so they never move. */
  readonly #bound: Float64Array;
  readonly #memory: Arrays<ReturnType<typeof dualLayout>>;
  readonly #dimensions: number;
  readonly #expanded: boolean;
  readonly kernelRows: KernelRows;

  /** `memory.points` holds the variables' rows. */
  constructor(memory: Arrays<ReturnType<typeof dualLayout>>, { bound, beta, gradient }: Variables, expanded: boolean) {
    const size = memory.gradient.length;
    this.#memory = memory;
    this.#dimensions = memory.points.length / size;
    this.#expanded = expanded;
    this.rows = range(size);
    this.kernelRows = new KernelRows(memory, this.rows, expanded);
    this.#bound = new Float64Array(size);
    this.#bound.set(bound);
    this.beta = new Float64Array(size);
    this.beta.set(beta);
    this.canRise = new Float64Array(size);
    this.canFall = new Float64Array(size);
    this.gradient = memory.gradient;
    this.gradient.fill(0).set(gradient);
    memory.points.fill(0, bound.length * this.#dimensions);
    this.#settle(size);
  }

  /** Puts the variable now at `order[place]` in each place of the prefix. */
  rearrange(order: Int32Array): void {
    for (const values of [this.rows, this.beta, this.gradient, this.#bound]) values.set(gather(values, order));
    this.#settle(order.length);
  }

  #settle(size: number): void {
    for (let place = 0; place < size; place++) {
      writeTile(this.#memory.points, this.#dimensions, this.rows[place], this.#memory.tiles, place);
      this.#assign(place, this.beta[place]);
    }
    this.kernelRows.clear();
  }

  #assign(place: number, beta: number): void {
    const bound = this.#bound[place];
    this.beta[place] = beta;
    this.canRise[place] = beta < Math.max(bound, 0) ? 0 : Number.NEGATIVE_INFINITY;
    this.canFall[place] = beta > Math.min(bound, 0) ? 0 : Number.POSITIVE_INFINITY;
  }

  /** The greatest gradient that can rise and the least that can fall. At the optimum, top <= bottom. */
  extremes(size: number): { top: number; topPlace: number; bottom: number } {
    let top = Number.NEGATIVE_INFINITY;
    let topPlace = -1;
    let bottom = Number.POSITIVE_INFINITY;
    for (let place = 0; place < size; place++) {
      if (this.gradient[place] + this.canRise[place] > top) {
        top = this.gradient[place];
        topPlace = place;
      }
      bottom = Math.min(bottom, this.gradient[place] + this.canFall[place]);
    }
    return { top, topPlace, bottom };
  }

  /** As LIBSVM has it: the mean gradient of the free variables or, without any, the middle of the extremes. */
  bias(size: number): number {
    let total = 0;
    let free = 0;
    for (let place = 0; place < size; place++) {
      const isFree = +(this.canRise[place] === this.canFall[place]);
      total += isFree * this.gradient[place];
      free += isFree;
    }
    if (free > 0) return total / free;
    const { top, bottom } = this.extremes(size);
    return (top + bottom) / 2;
  }

  /**
   * Takes up to `most` SMO steps within the prefix, and returns how many it took to meet the tolerance. Their change to
   * the gradient is summed in f32, whose rounding is relative to that change, and so fades as the steps do.
   */
  iterate(size: number, tolerance: number, most: number): number {
    const { beta, gradient, canRise, canFall } = this;
    const { cache, change, rising, falling } = this.#memory;
    const [cacheAt, changeAt, risingAt, fallingAt] = [cache, change, rising, falling].map(
      ({ byteOffset }) => byteOffset,
    );
    // Gradients are measured from the top, so that f32 keeps their small differences.
    let { top, topPlace: i } = this.extremes(size);
    const mark = (place: number): void => {
      rising[place] = gradient[place] - top + canRise[place];
      falling[place] = gradient[place] - top + canFall[place];
    };
    for (let place = 0; place < size; place++) mark(place);
    change.fill(0, 0, size);
    let steps = 0;
    for (; steps < most && i >= 0; steps++) {
      const rowI = this.kernelRows.startOf(i, size, -1);
      const highest = gradient[i] + change[i];
      // A hair inside the tolerance, so that the test in f64 agrees that it is met.
      const j = kernels.selectPartner(
        changeAt,
        fallingAt,
        cacheAt + rowI * 4,
        highest - top,
        0.999 * tolerance,
        1 + 2 ** -23,
        size,
      );
      if (j < 0) break;
      const rowJ = this.kernelRows.startOf(j, size, i);
      const ceiling = Math.max(this.#bound[i], 0);
      const floor = Math.min(this.#bound[j], 0);
      const roomI = ceiling - beta[i];
      const roomJ = beta[j] - floor;
      const step = Math.min(
        Math.max(highest - gradient[j] - change[j], 0) / Math.max(2 - 2 * cache[rowI + j], 1e-12),
        roomI,
        roomJ,
      );
      this.#assign(i, step === roomI ? ceiling : beta[i] + step);
      this.#assign(j, step === roomJ ? floor : beta[j] - step);
      mark(i);
      mark(j);
      i = kernels.updateGradient(changeAt, risingAt, cacheAt + rowI * 4, cacheAt + rowJ * 4, step, size);
    }
    for (let place = 0; place < size; place++) gradient[place] += change[place];
    return steps;
  }

  /** Runs `work`, which may change only the first `inner` places, then brings the rest's gradients up to date. */
  within(inner: number, size: number, work: () => void): void {
    const before = new Map<number, number>();
    for (let place = 0; place < inner; place++)
      if (this.beta[place] !== 0) before.set(this.rows[place], this.beta[place]);
    work();
    const { points, tiles, moved, moves } = this.#memory;
    const dimensions = this.#dimensions;
    let count = 0;
    for (let place = 0; place < inner; place++) {
      const row = this.rows[place];
      const move = (before.get(row) ?? 0) - this.beta[place];
      if (move === 0) continue;
      for (let at = 0; at < dimensions; at++) moved[count * dimensions + at] = points[row * dimensions + at];
      moves[count++] = move;
    }
    kernels.addRbfSums(
      moved.byteOffset,
      moves.byteOffset,
      count,
      tiles.byteOffset + inner * dimensions * 4,
      size - inner,
      dimensions,
      this.#expanded,
      this.gradient.byteOffset + inner * 8,
    );
  }
}
