import { columnMeans, indicesWhere, type Matrix, range } from "@pdmbench/core";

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
  /** The greatest squared norm of the points that it was made for. */
  readonly largestNorm: number;
}

/** A frame with only the columns that matter for some rows. */
export interface Projection extends Frame {
  readonly columns: Int32Array;
  /** A point's length. */
  readonly dimensions: number;
}

/** Rows in a frame, one after another. */
export interface Points {
  readonly count: number;
  readonly dimensions: number;
  readonly expanded: boolean;
  readonly values: Float32Array;
}

function centred(reference: Matrix): Pick<Frame, "centre" | "largestNorm"> {
  const centre = columnMeans(reference);
  const { columns, values } = reference;
  let largestNorm = 0;
  for (let start = 0; start < values.length; start += columns) {
    let norm = 0;
    for (let column = 0; column < columns; column++) norm += (values[start + column] - centre[column]) ** 2;
    if (norm > largestNorm) largestNorm = norm;
  }
  return { centre, largestNorm };
}

/** Below this squared norm, no product of two points overflows f32. */
export const MOST_NORM = 1e30;
// In fewer dimensions, neighbours often lie closer than the expanded form's rounding can tell.
const EXPANDED_FROM = 32;

export function searchFrameOf(reference: Matrix): Frame {
  const frame = centred(reference);
  return { ...frame, scale: 1, expanded: reference.columns >= EXPANDED_FROM && frame.largestNorm < MOST_NORM };
}

// The expanded form's rounding grows with the squared norms of both points. Up to this, it moves a kernel value by a
// relative 3e-5 between two outliers, and 1e-6 between ordinary rows.
const MOST_EXPANDED_NORM = 128;

/** The frame in which exp(-gamma ‖x - y‖²) is 2^-‖u - v‖². */
export function rbfFrameOf(reference: Matrix, gamma: number): Frame {
  const { centre, largestNorm: unscaled } = centred(reference);
  const largestNorm = unscaled * gamma * Math.LOG2E;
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

/** By default, of every row. */
export function pointsOf(matrix: Matrix, projection: Projection, rows: Int32Array = range(matrix.rows)): Points {
  const { columns, centre, scale, expanded, dimensions } = projection;
  const cells = matrix.values;
  const values = new Float32Array(rows.length * dimensions);
  for (let place = 0, to = 0; place < rows.length; place++) {
    const start = rows[place] * centre.length;
    let norm = 0;
    for (let at = 0; at < columns.length; at++) {
      const coordinate = (cells[start + columns[at]] - centre[columns[at]]) * scale;
      values[to++] = coordinate;
      norm += coordinate * coordinate;
    }
    if (expanded) values[to++] = norm;
  }
  return { count: rows.length, dimensions, expanded, values };
}

export function selectPoints({ dimensions, expanded, values: all }: Points, rows: Int32Array): Points {
  const values = new Float32Array(rows.length * dimensions);
  for (let place = 0, to = 0; place < rows.length; place++) {
    for (let from = rows[place] * dimensions, end = from + dimensions; from < end; ) values[to++] = all[from++];
  }
  return { count: rows.length, dimensions, expanded, values };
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

/** With zeros in the last tile's spare lanes. */
export function writeTiles({ count, dimensions, values }: Points, tiles: Float32Array): void {
  tiles.fill(0, (count - (count % TILE)) * dimensions);
  for (let row = 0; row < count; row++) writeTile(values, dimensions, row, tiles, row);
}
