import { columnMoments, indicesWhere, type Matrix } from "@pdmbench/core";

const TILE = 16;

/** The count rounded up to whole tiles. */
export function padded(count: number): number {
  return Math.ceil(count / TILE) * TILE;
}

/** How rows become the f32 points of the distance kernels. */
export interface Frame {
  /** Taken off each column, so that f32 spends its digits on the spread and not on the offset. */
  readonly centre: Float64Array;
  readonly scale: number;
  /** Whether a point ends with its squared norm. */
  readonly expanded: boolean;
  /** For a kernel's frame, the greatest squared norm of the points that it was made for. */
  readonly largestNorm: number;
}

/** A frame with only the columns that matter for some rows. */
export interface Projection extends Frame {
  readonly columns: Int32Array;
  /** A point's length. */
  readonly dimensions: number;
}

export function frameOf(reference: Matrix): Frame {
  return { centre: columnMoments(reference).mean, scale: 1, expanded: false, largestNorm: 0 };
}

// The expanded form's rounding grows with the squared norms of both points. Up to this, it moves a kernel value by a
// relative 3e-5 between two outliers, and 1e-6 between ordinary rows.
const MOST_EXPANDED_NORM = 128;

/** The frame in which exp(-gamma ‖x - y‖²) is 2^-‖u - v‖². */
export function rbfFrameOf(reference: Matrix, gamma: number): Frame {
  const { centre } = frameOf(reference);
  const { columns, values } = reference;
  let largest = 0;
  for (let start = 0; start < values.length; start += columns) {
    let norm = 0;
    for (let column = 0; column < columns; column++) norm += (values[start + column] - centre[column]) ** 2;
    largest = Math.max(largest, norm);
  }
  const largestNorm = largest * gamma * Math.LOG2E;
  return { centre, scale: Math.sqrt(gamma * Math.LOG2E), expanded: largestNorm <= MOST_EXPANDED_NORM, largestNorm };
}

/** Leaves out the columns that are at the centre in all these rows. They add exactly 0, so no distance changes. */
export function project(frame: Frame, ...matrices: readonly Matrix[]): Projection {
  const { centre, expanded } = frame;
  const columns = indicesWhere(centre.length, (column) =>
    matrices.some(({ values }) => {
      for (let at = column; at < values.length; at += centre.length) if (values[at] !== centre[column]) return true;
      return false;
    }),
  );
  return { ...frame, columns, dimensions: columns.length + Number(expanded) };
}

/** Writes the rows as points, one after another. */
export function writePoints(
  matrix: Matrix,
  { columns, centre, scale, expanded }: Projection,
  points: Float32Array,
): void {
  const { values } = matrix;
  const width = centre.length;
  const count = columns.length;
  for (let start = 0, to = 0; start < values.length; start += width) {
    let norm = 0;
    for (let at = 0; at < count; at++, to++) {
      const column = columns[at];
      const coordinate = (values[start + column] - centre[column]) * scale;
      points[to] = coordinate;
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
export function writeTiles(matrix: Matrix, frame: Projection, tiles: Float32Array): void {
  const count = padded(matrix.rows);
  const points = new Float32Array(count * frame.dimensions);
  writePoints(matrix, frame, points);
  for (let row = 0; row < count; row++) writeTile(points, frame.dimensions, row, tiles, row);
}
