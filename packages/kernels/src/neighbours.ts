import {
  checkWidth,
  gather,
  InputError,
  type Matrix,
  type MatrixLike,
  range,
  selectRows,
  toMatrix,
} from "@pdmbench/core";
import quickselect from "quickselect";
import { frameOf, padded, project, writePoints, writeTiles } from "./points.js";
import { kernels, withMemory } from "./wasm.js";

const BLOCK = 256;
const F32_EPSILON = 2 ** -23;

/**
 * Each query's k nearest reference rows by Euclidean distance, nearest first, ties to the earlier row: the
 * result's entry `query * k + rank`. Exact in f64: the f32 kernel only rules out rows that lie further away than
 * its rounding can explain.
 *
 * The rows are sorted along their main axis. A search starts at the query's place on it, and goes outwards until the
 * gap along the axis alone exceeds the k-th distance so far.
 *
 * @example nearestNeighbours([[0], [10], [3]], [[2]], 2) // [2, 0]
 */
export function nearestNeighbours(referenceRows: MatrixLike, queryRows: MatrixLike, k: number): Int32Array {
  const reference = toMatrix(referenceRows);
  const queries = toMatrix(queryRows);
  checkWidth(queries, reference.columns);
  if (!Number.isInteger(k) || k < 1 || k > reference.rows) {
    throw new InputError(`Cannot find ${k} neighbours among ${reference.rows} rows.`);
  }
  const frame = project(frameOf(reference), reference, queries);
  const { dimensions } = frame;
  const axis = mainAxis(reference, frame.centre);
  const [along, queryAlong] = [reference, queries].map((rows) => placesAlong(rows, axis, frame.centre));
  const order = sortedOrder(along);
  const sorted = gather(along, order);
  const size = padded(reference.rows);
  const layout = {
    tiles: [Float32Array, size * dimensions],
    points: [Float32Array, queries.rows * dimensions],
    rough: [Float32Array, BLOCK],
    kept: [Float64Array, size],
    places: [Int32Array, size],
  } as const;
  return withMemory(layout, ({ tiles, points, rough, kept, places }) => {
    writeTiles(selectRows(reference, order), frame, tiles);
    writePoints(queries, frame, points);
    // Rounding the coordinates moves a distance by less than `slack`; summing stretches it by less than `stretch`.
    const slack = F32_EPSILON * Math.sqrt(dimensions) * (largest(tiles) + largest(points)) + 1e-18;
    const stretch = 1 + (dimensions + 4) * F32_EPSILON;
    const [tilesAt, pointsAt, roughAt, keptAt, placesAt] = [tiles, points, rough, kept, places].map(
      ({ byteOffset }) => byteOffset,
    );
    const blocks = Math.ceil(reference.rows / BLOCK);
    const spare = new Float64Array(size);
    const distances = new Float64Array(k);
    const nearest = new Int32Array(queries.rows * k);

    // In order along the axis, so that one query finds the last one's rows still in the cache.
    let home = 0;
    for (const query of sortedOrder(queryAlong)) {
      const place = queryAlong[query];
      while (home + 1 < blocks && sorted[(home + 1) * BLOCK] <= place) home++;
      // No neighbour is further than `reach`, nor has a rough squared distance above `limit`.
      let reach = Number.POSITIVE_INFINITY;
      let limit = Number.POSITIVE_INFINITY;
      let count = 0;
      for (let below = home, above = home + 1, room = k, isOver = false; !isOver; ) {
        const gapBelow =
          below < 0 ? Number.POSITIVE_INFINITY : place - sorted[Math.min((below + 1) * BLOCK, reference.rows) - 1];
        const gapAbove = above < blocks ? sorted[above * BLOCK] - place : Number.POSITIVE_INFINITY;
        isOver = (below < 0 && above === blocks) || Math.min(gapBelow, gapAbove) > reach;
        if (!isOver) {
          const start = BLOCK * (gapBelow <= gapAbove ? below-- : above++);
          const length = Math.min(BLOCK, size - start);
          kernels.squaredDistances(
            pointsAt + query * dimensions * 4,
            tilesAt + start * dimensions * 4,
            length,
            dimensions,
            roughAt,
          );
          count += kernels.keepWithin(roughAt, length, limit, start, keptAt + count * 8, placesAt + count * 4);
          while (count > 0 && places[count - 1] >= reference.rows) count--;
          if (count < room) continue;
        }
        for (let at = 0; at < count; at++) spare[at] = kept[at];
        // Its types ask for a plain array, but it only reads and swaps by index.
        quickselect(spare as unknown as number[], k - 1, 0, count - 1);
        reach = Math.sqrt(spare[k - 1] * stretch) + 2 * slack;
        limit = reach * reach * stretch;
        let left = 0;
        for (let at = 0; at < count; at++) {
          kept[left] = kept[at];
          places[left] = places[at];
          left += +(kept[at] <= limit);
        }
        count = left;
        room = 2 * count + 8;
      }

      const list = query * k;
      for (let at = 0; at < count; at++) {
        const row = order[places[at]];
        const distance = squaredDistance(queries, query, reference, row, frame.columns);
        let rank = Math.min(at, k);
        for (
          ;
          rank > 0 &&
          (distances[rank - 1] > distance || (distances[rank - 1] === distance && nearest[list + rank - 1] > row));
          rank--
        ) {
          if (rank === k) continue;
          distances[rank] = distances[rank - 1];
          nearest[list + rank] = nearest[list + rank - 1];
        }
        if (rank === k) continue;
        distances[rank] = distance;
        nearest[list + rank] = row;
      }
    }
    return nearest;
  });
}

function placesAlong({ rows, columns, values }: Matrix, axis: Float64Array, centre: Float64Array): Float64Array {
  const places = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      places[row] += axis[column] * (values[row * columns + column] - centre[column]);
  }
  return places;
}

/** A direction of unit length in which the rows spread most, or nearly: a few power iterations on a sample of them. */
function mainAxis(reference: Matrix, centre: Float64Array): Float64Array {
  const count = Math.min(reference.rows, 256);
  const sample = selectRows(
    reference,
    range(count).map((at) => (at * reference.rows) / count),
  );
  let axis = centre.map((_, column) => Math.sin(column + 1));
  for (let step = 0; step < 6; step++) {
    const places = placesAlong(sample, axis, centre);
    const pull = centre.map((middle, column) =>
      places.reduce((total, place, row) => total + place * (sample.values[row * sample.columns + column] - middle), 0),
    );
    const length = Math.hypot(...pull);
    axis = pull.map((value) => value / length || 0);
  }
  return axis;
}

function sortedOrder(values: Float64Array): Int32Array {
  return range(values.length).sort((a, b) => values[a] - values[b]);
}

function squaredDistance(a: Matrix, rowA: number, b: Matrix, rowB: number, columns: Int32Array): number {
  let total = 0;
  for (let at = 0; at < columns.length; at++) {
    const difference = a.values[rowA * a.columns + columns[at]] - b.values[rowB * b.columns + columns[at]];
    total += difference * difference;
  }
  return total;
}

function largest(values: Float32Array): number {
  let found = 0;
  for (let at = 0; at < values.length; at++) found = Math.max(found, Math.abs(values[at]));
  return found;
}
