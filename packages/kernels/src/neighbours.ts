import { checkWidth, InputError, type Matrix, type MatrixLike, toMatrix } from "@pdmbench/core";
import { frameOf, padded, project, writePoints, writeTiles } from "./points.js";
import { kernels, withMemory } from "./wasm.js";

// Reference rows compared with a batch of queries before moving on, so that they stay in cache.
const BLOCK = 2048;
const BATCH = 64;
const F32_EPSILON = 2 ** -23;

/**
 * Each query's k nearest reference rows by Euclidean distance, nearest first, ties to the earlier row: the
 * result's entry `query * k + rank`. Exact in f64: the f32 kernel only rules out rows that lie further away than
 * its rounding can explain.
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
  const layout = {
    tiles: [Float32Array, padded(reference.rows) * dimensions],
    points: [Float32Array, queries.rows * dimensions],
    rough: [Float32Array, BLOCK],
  } as const;
  return withMemory(layout, ({ tiles, points, rough }) => {
    writeTiles(reference, frame, tiles);
    writePoints(queries, frame, points);
    // Rounding the coordinates moves a distance by less than `slack`; summing stretches it by less than `stretch`.
    const slack = F32_EPSILON * Math.sqrt(dimensions) * (largest(tiles) + largest(points)) + 1e-18;
    const stretch = 1 + (dimensions + 4) * F32_EPSILON;
    const limitFor = (squared: number): number => (Math.sqrt(squared) + slack) ** 2 * stretch;

    const nearest = new Int32Array(queries.rows * k);
    const distances = new Float64Array(BATCH * k);
    for (let first = 0; first < queries.rows; first += BATCH) {
      distances.fill(Number.POSITIVE_INFINITY);
      for (let start = 0; start < reference.rows; start += BLOCK) {
        const size = Math.min(BLOCK, reference.rows - start);
        const block = tiles.byteOffset + start * dimensions * 4;
        for (let query = first; query < Math.min(first + BATCH, queries.rows); query++) {
          kernels.squaredDistances(
            points.byteOffset + query * dimensions * 4,
            block,
            padded(size),
            dimensions,
            rough.byteOffset,
          );
          const list = (query - first) * k;
          for (let at = 0; ; at++) {
            at = kernels.nextWithin(rough.byteOffset, at, padded(size), limitFor(distances[list + k - 1]));
            if (at >= size) break;
            const distance = squaredDistance(queries, query, reference, start + at, frame.columns);
            let rank = k - 1;
            if (distance >= distances[list + rank]) continue;
            for (; rank > 0 && distances[list + rank - 1] > distance; rank--) {
              distances[list + rank] = distances[list + rank - 1];
              nearest[query * k + rank] = nearest[query * k + rank - 1];
            }
            distances[list + rank] = distance;
            nearest[query * k + rank] = start + at;
          }
        }
      }
    }
    return nearest;
  });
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
