import { columnMoments, indicesWhere, type Matrix } from "@pdmbench/core";

const TILE = 16;

/** The count rounded up to whole tiles. */
export function padded(count: number): number {
  return Math.ceil(count / TILE) * TILE;
}

/** How rows become the f32 points of the distance kernels. */
export interface Frame {
  /** The columns that vary. */
  readonly columns: Int32Array;
  /** Taken off each column, so that f32 spends its digits on the spread and not on the offset. */
  readonly centre: Float64Array;
  readonly scale: number;
  /** Whether a point ends with its squared norm. */
  readonly expanded: boolean;
  /** A point's length. */
  readonly dimensions: number;
}

/** The frame for distances from `others` to `reference`. No distance depends on the rest of `others`. */
export function frameOf(reference: Matrix, others?: Matrix): Frame {
  const { mean, variance } = columnMoments(reference);
  const strays = (column: number): boolean => {
    for (let at = column; others && at < others.values.length; at += others.columns) {
      if (others.values[at] !== mean[column]) return true;
    }
    return false;
  };
  const columns = indicesWhere(reference.columns, (column) => variance[column] > 0 || strays(column));
  return { columns, centre: mean, scale: 1, expanded: false, dimensions: columns.length };
}

// The expanded form's rounding grows with the squared norms. Up to this, it moves a kernel value by 1e-5 at worst.
const MOST_EXPANDED_NORM = 64;

/** The frame in which exp(-gamma ‖x - y‖²) is 2^-‖u - v‖². */
export function rbfFrameOf(gamma: number, reference: Matrix, others?: Matrix): Frame {
  const frame = frameOf(reference, others);
  const { columns, values } = reference;
  let largest = 0;
  for (let start = 0; start < values.length; start += columns) {
    let norm = 0;
    for (let column = 0; column < columns; column++) norm += (values[start + column] - frame.centre[column]) ** 2;
    largest = Math.max(largest, norm);
  }
  const expanded = largest * gamma * Math.LOG2E <= MOST_EXPANDED_NORM;
  return { ...frame, scale: Math.sqrt(gamma * Math.LOG2E), expanded, dimensions: frame.dimensions + Number(expanded) };
}

/** Writes the rows as points, one after another. */
export function writePoints(matrix: Matrix, { columns, centre, scale, expanded }: Frame, points: Float32Array): void {
  const { values } = matrix;
  for (let start = 0, to = 0; start < values.length; start += matrix.columns) {
    let norm = 0;
    for (let at = 0; at < columns.length; at++) {
      const coordinate = Math.fround((values[start + columns[at]] - centre[columns[at]]) * scale);
      points[to++] = coordinate;
      norm += coordinate * coordinate;
    }
    if (expanded) points[to++] = norm;
  }
}

/** Copies point `from` to place `to` of the tiles. */
export function writeTile(
  points: Float32Array,
  dimensions: number,
  from: number,
  tiles: Float32Array,
  to: number,
): void {
  const lane = to % TILE;
  const start = (to - lane) * dimensions + lane;
  for (let at = 0; at < dimensions; at++) tiles[start + at * TILE] = points[from * dimensions + at];
}

/** Writes the rows as tiles, with zeros in the last tile's spare lanes. */
export function writeTiles(matrix: Matrix, frame: Frame, tiles: Float32Array): void {
  const count = padded(matrix.rows);
  const points = new Float32Array(count * frame.dimensions);
  writePoints(matrix, frame, points);
  for (let row = 0; row < count; row++) writeTile(points, frame.dimensions, row, tiles, row);
}
