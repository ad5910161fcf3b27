import { MOST_NORM, type Points, padded, writeTiles } from "./points.js";
import { kernels, withMemory } from "./wasm.js";

// So many queries visit a block of so many rows while it is in the cache.
const GROUP = 8;
const BLOCK = 256;
const F32_EPSILON = 2 ** -23;

/** Rows in their order along one axis, with their places on it. */
export interface Sorted {
  readonly order: Int32Array;
  readonly along: Float64Array;
  readonly points: Points;
}

/**
 * Visits each query with the first `count` of `rows`, among which are all of its k nearest. A search starts at the
 * query's place on the axis, and goes outwards until the gap along the axis alone exceeds the k-th distance so far.
 */
export function eachShortlist(
  reference: Sorted,
  queries: Sorted,
  k: number,
  visit: (query: number, rows: Int32Array, count: number) => void,
): void {
  const { order, along } = reference;
  const { dimensions, expanded, values } = queries.points;
  const size = padded(order.length);
  const most = size + 16;
  const layout = {
    tiles: [Float32Array, size * dimensions],
    points: [Float32Array, GROUP * dimensions],
    rough: [Float32Array, BLOCK],
    kept: [Float32Array, GROUP * most],
    places: [Int32Array, GROUP * most],
    rows: [Int32Array, size],
  } as const;
  withMemory(layout, (memory) => {
    const { points, places, rows } = memory;
    const [tilesAt, pointsAt, roughAt, keptAt, placesAt, rowsAt] = Object.values(memory).map(
      ({ byteOffset }) => byteOffset,
    );
    writeTiles(reference.points, memory.tiles);
    const rounding = (dimensions + 4) * F32_EPSILON;
    const stretch = 1 + 3 * rounding;
    const blocks = Math.ceil(order.length / BLOCK);
    // For each query of a group: no neighbour is further than `reach`, nor has a rough squared distance above `limit`.
    const [norm, reach, limit] = [0, 0, 0].map(() => new Float64Array(GROUP));
    const [count, room] = [0, 0].map(() => new Int32Array(GROUP));

    const tighten = (member: number): void => {
      const offset = member * most * 4;
      // The expanded form's rounding grows with the norms, and so does that of the coordinates themselves.
      const blur = expanded ? 3 * rounding * norm[member] : 0;
      const kth = Math.sqrt((kernels.kthLeast(keptAt + offset, count[member], k) + blur) * stretch);
      const slack =
        norm[member] < MOST_NORM ? F32_EPSILON * (2 * Math.sqrt(norm[member]) + kth) : Number.POSITIVE_INFINITY;
      reach[member] = kth + 2 * slack + 1e-18;
      limit[member] = reach[member] ** 2 * stretch + blur;
      count[member] = kernels.dropBeyond(keptAt + offset, placesAt + offset, count[member], limit[member]);
      room[member] = 2 * count[member] + 8;
    };
    /** Returns whether any of the queries could reach so far, on the side of that sign. */
    const scan = (block: number, side: number, first: number, members: number): boolean => {
      const start = block * BLOCK;
      const length = Math.min(BLOCK, size - start);
      const edge = along[side > 0 ? start : Math.min(start + BLOCK, order.length) - 1];
      let isReached = false;
      for (let member = 0; member < members; member++) {
        if (side * (edge - queries.along[first + member]) > reach[member]) continue;
        isReached = true;
        const end = (member * most + count[member]) * 4;
        kernels.distances(
          pointsAt + member * dimensions * 4,
          tilesAt + start * dimensions * 4,
          length,
          dimensions,
          expanded,
          roughAt,
        );
        count[member] += kernels.keepWithin(roughAt, length, limit[member], start, keptAt + end, placesAt + end);
        while (count[member] > 0 && places[member * most + count[member] - 1] >= order.length) count[member]--;
        if (count[member] >= room[member]) tighten(member);
      }
      return isReached;
    };

    for (let first = 0, home = 0; first < queries.order.length; first += GROUP) {
      const members = Math.min(GROUP, queries.order.length - first);
      points.set(values.subarray(first * dimensions, (first + members) * dimensions));
      norm.fill(0);
      for (let member = 0; member < members; member++)
        for (let at = 0; at < dimensions - +expanded; at++) norm[member] += points[member * dimensions + at] ** 2;
      reach.fill(Number.POSITIVE_INFINITY);
      limit.fill(Number.POSITIVE_INFINITY);
      count.fill(0);
      room.fill(k);
      while (home + 1 < blocks && along[(home + 1) * BLOCK] <= queries.along[first + (members >> 1)]) home++;
      for (let below = home, above = home + 1; below >= 0 || above < blocks; ) {
        if (below >= 0) below = scan(below, -1, first, members) ? below - 1 : -1;
        if (above < blocks) above = scan(above, 1, first, members) ? above + 1 : blocks;
      }
      for (let member = 0; member < members; member++) {
        if (count[member] > k) tighten(member);
        kernels.roughlySort(keptAt + member * most * 4, placesAt + member * most * 4, count[member], rowsAt);
        for (let at = 0; at < count[member]; at++) rows[at] = order[rows[at]];
        visit(queries.order[first + member], rows, count[member]);
      }
    }
  });
}
