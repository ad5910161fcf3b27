import { checkWidth, gather, InputError, type Matrix, type MatrixLike, sortedOrder, toMatrix } from "@pdmbench/core";
import { mainAxis, placesAlong } from "./main-axis.js";
import { pointsOf, project, searchFrameOf } from "./points.js";
import { eachShortlist, type Sorted } from "./shortlists.js";

/**
 * Each query's k nearest reference rows by Euclidean distance, nearest first, ties to the earlier row: the
 * result's entry `query * k + rank`. Exact in f64: the f32 kernel only rules out rows that lie further away than
 * its rounding can explain.
 *
 * @example nearestNeighbours([[0], [10], [3]], [[2]], 2) // [2, 0]
 */
export function nearestNeighbours(referenceRows: MatrixLike, queryRows: MatrixLike, k: number): Int32Array {
  const reference = toMatrix(referenceRows);
  const queries = queryRows === referenceRows ? reference : toMatrix(queryRows);
  checkWidth(queries, reference.columns);
  if (!Number.isInteger(k) || k < 1 || k > reference.rows) {
    throw new InputError(`Cannot find ${k} neighbours among ${reference.rows} rows.`);
  }
  const frame = project(searchFrameOf(reference), reference, queries);
  const axis = mainAxis(reference, frame.centre);
  const sideOf = (rows: Matrix): Sorted => {
    const along = placesAlong(rows, axis, frame.centre);
    const order = sortedOrder(along);
    return { order, along: gather(along, order), points: pointsOf(rows, frame, order) };
  };
  const known = sideOf(reference);
  const distances = new Float64Array(k);
  const nearest = new Int32Array(queries.rows * k);
  eachShortlist(known, queries === reference ? known : sideOf(queries), k, (query, rows, count) => {
    const list = query * k;
    for (let at = 0; at < count; at++) {
      const row = rows[at];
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
  });
  return nearest;
}

function squaredDistance(a: Matrix, rowA: number, b: Matrix, rowB: number, columns: Int32Array): number {
  const own = a.values;
  const other = b.values;
  let total = 0;
  for (let at = 0, startA = rowA * a.columns, startB = rowB * a.columns; at < columns.length; at++) {
    const difference = own[startA + columns[at]] - other[startB + columns[at]];
    total += difference * difference;
  }
  return total;
}
