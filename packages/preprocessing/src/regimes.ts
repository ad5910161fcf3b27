import { createRequire } from "node:module";
import {
  columnMeans,
  columnMoments,
  dot,
  greatest,
  indicesWhere,
  type Matrix,
  range,
  selectRows,
  sum,
  toArrays,
  toMatrix,
} from "@pdmbench/core";

const MOST_REGIMES = 12;
const SAMPLE_ROWS = 1200;
const LEAST_MEMBERS = 8;
// Splitting a spread that has no gaps leaves a quarter of it or more.
const COLLAPSE = 0.1;

/** Operating regimes: clusters that stand well apart, in some of the columns. */
export interface Regimes {
  readonly columns: Int32Array;
  /** What each of those columns is divided by. */
  readonly scale: Float64Array;
  /** One row for each regime. */
  readonly centres: Matrix;
  /** The greatest distance of a training row from its centre. */
  readonly radius: number;
}

/**
 * Clusters the training rows by k-means on the operating settings or, where none is named, on all the columns. The
 * number of regimes is the one at which the spread within them collapses, or 1 if it never does.
 */
export function findRegimes(training: Matrix, settings: readonly number[]): Regimes {
  const { mean, variance } = columnMoments(training);
  const columns = indicesWhere(
    training.columns,
    (column) => variance[column] > 0 && (settings.length === 0 || settings.includes(column)),
  );
  const scale = Float64Array.from(columns, (column) => Math.sqrt(variance[column]));
  const count = Math.min(training.rows, SAMPLE_ROWS);
  // By the golden ratio, which no cycle in the rows can keep step with.
  const sample = selectRows(
    training,
    range(count).map((at) => (count < training.rows ? ((at * 0.6180339887) % 1) * training.rows : at)),
  );
  const points = toArrays(sample).map((row) => Array.from(columns, (column, at) => row[column] / scale[at]));
  const withCentres = (centres: number[][]): Regimes => ({ columns, scale, centres: toMatrix(centres), radius: 0 });
  const spreadOf = (regimes: Regimes): number =>
    sum(nearestRegimes(regimes, sample).distance.map((distance) => distance ** 2));

  let best = withCentres([Array.from(columns, (column, at) => mean[column] / scale[at])]);
  let spread = spreadOf(best);
  // Once the regimes are found, what is left within them is noise and wear.
  const floor = 1e-3 * spread;
  const most = leastSpread(points) < COLLAPSE * spread ? Math.min(MOST_REGIMES, new Set(points.map(String)).size) : 1;
  for (let k = 2; k <= most && spread > floor; k++) {
    // It is slow to load, and scoring has no need of it.
    const { kmeans }: typeof import("ml-kmeans") = createRequire(import.meta.url)("ml-kmeans");
    const { centroids, clusters } = kmeans(points, k, { seed: k, maxIterations: 10 });
    const regimes = withCentres(centroids);
    const within = spreadOf(regimes);
    const smallest = Math.min(...centroids.map((_, regime) => clusters.filter((cluster) => cluster === regime).length));
    if (within < COLLAPSE * spread && smallest >= LEAST_MEMBERS) best = regimes;
    spread = Math.min(spread, within);
  }
  return { ...best, radius: greatest(nearestRegimes(best, training).distance) };
}

/**
 * No clustering leaves less spread than this. k centres lie in k − 1 dimensions, so they explain at most the k − 1
 * greatest eigenvalues of the scatter matrix, whose sum is at most √(k − 1) times its Frobenius norm.
 */
function leastSpread(points: number[][]): number {
  const centred = Array.from(columnMeans(toMatrix(points)), (mean, column) =>
    Float64Array.from(points, (point) => point[column] - mean),
  );
  const diagonal = centred.map((column) => dot(column, column));
  const below = sum(centred.map((a, at) => sum(centred.slice(0, at).map((b) => dot(a, b) ** 2))));
  return sum(diagonal) - Math.sqrt((MOST_REGIMES - 1) * (dot(diagonal, diagonal) + 2 * below));
}

/** Each row's regime, from 0, and its distance from that one's centre. */
export function nearestRegimes(
  { columns, scale, centres }: Regimes,
  rows: Matrix,
): { regime: Int32Array; distance: Float64Array } {
  const regime = new Int32Array(rows.rows);
  const distance = new Float64Array(rows.rows).fill(Number.POSITIVE_INFINITY);
  for (let row = 0; row < rows.rows; row++) {
    for (let centre = 0; centre < centres.rows; centre++) {
      let squares = 0;
      for (let at = 0; at < columns.length; at++) {
        squares +=
          (rows.values[row * rows.columns + columns[at]] / scale[at] - centres.values[centre * columns.length + at]) **
          2;
      }
      if (squares >= distance[row]) continue;
      distance[row] = squares;
      regime[row] = centre;
    }
  }
  return { regime, distance: distance.map(Math.sqrt) };
}
