import { range } from "@pdmbench/core";
import { kernels } from "@pdmbench/kernels";

export const CACHE_BYTES = 512 * 2 ** 20;

type Memory = Readonly<Record<"points" | "tiles" | "cache", Float32Array>>;

/** A cache of the kernel's rows over the first so many places of the tiles: first in, first out. */
export class KernelRows {
  readonly #memory: Memory;
  readonly #rows: Int32Array;
  readonly #dimensions: number;
  readonly #expanded: boolean;
  readonly #slotOf: Int32Array;
  readonly #placeIn: Int32Array;
  #size = 0;
  #nextSlot = 0;

  /** `rows` gives each place's point. Whenever it changes, `clear` must be called. */
  constructor(memory: Memory, rows: Int32Array, expanded: boolean) {
    this.#memory = memory;
    this.#rows = rows;
    this.#dimensions = memory.points.length / rows.length;
    this.#expanded = expanded;
    this.#slotOf = new Int32Array(rows.length);
    this.#placeIn = new Int32Array(rows.length);
  }

  clear(): void {
    this.#size = 0;
  }

  /** Computes them all, if they fit, for little more than the cost of half. The points must still be in their own order. */
  fill(): void {
    const { points, tiles, cache } = this.#memory;
    const size = this.#rows.length;
    if (size * size > cache.length) return;
    kernels.rbfMatrix(points.byteOffset, tiles.byteOffset, size, this.#dimensions, this.#expanded, cache.byteOffset);
    for (const table of [this.#slotOf, this.#placeIn]) table.set(range(size));
    this.#size = size;
  }

  /** Where in the cache the place's row starts. The row of `kept` is not evicted for it. */
  startOf(place: number, size: number, kept: number): number {
    if (this.#size !== size) {
      this.#slotOf.fill(-1, 0, size);
      this.#placeIn.fill(-1, 0, size);
      this.#size = size;
      this.#nextSlot = 0;
    }
    if (this.#slotOf[place] < 0) {
      const { points, tiles, cache } = this.#memory;
      const slots = Math.min(size, Math.floor(cache.length / size));
      let slot = this.#nextSlot % slots;
      if (kept >= 0 && this.#placeIn[slot] === kept) slot = (slot + 1) % slots;
      if (this.#placeIn[slot] >= 0) this.#slotOf[this.#placeIn[slot]] = -1;
      this.#placeIn[slot] = place;
      this.#slotOf[place] = slot;
      this.#nextSlot = slot + 1;
      const point = points.byteOffset + this.#rows[place] * this.#dimensions * 4;
      kernels.rbfRow(
        point,
        tiles.byteOffset,
        size,
        this.#dimensions,
        this.#expanded,
        cache.byteOffset + slot * size * 4,
      );
    }
    return this.#slotOf[place] * size;
  }
}
