import { columnRanges, indicesWhere, type Matrix } from "@pdmbench/core";

export const TILE = 16;

/** The count rounded up to whole tiles. */
export function padded(count: number): number {
  return Math.ceil(count / TILE) * TILE;
}

/** How rows become the f32 points of the distance kernels. Neither step changes a distance. */
export interface Frame {
  /** The columns that vary. */
  readonly columns: Int32Array;
  /** Taken off each column, so that f32 spends its digits on the spread and not on the offset. */
  readonly centre: Float64Array;
}

/** The frame for distances from `others` to `reference`. The centre depends on `reference` alone. */
export function frameOf(reference: Matrix, others: Matrix = reference): Frame {
  const own = columnRanges(reference);
  const other = others === reference ? own : columnRanges(others);
  return {
    columns: indicesWhere(
      reference.columns,
      (column) => Math.min(own.low[column], other.low[column]) < Math.max(own.high[column], other.high[column]),
    ),
    centre: own.low.map((low, column) => (low + own.high[column]) / 2),
  };
}

/** Writes the rows as points, one after another. */
export function writePoints(matrix: Matrix, { columns, centre }: Frame, points: Float32Array): void {
  for (let start = 0, to = 0; start < matrix.values.length; start += matrix.columns) {
    for (let at = 0; at < columns.length; at++) points[to++] = matrix.values[start + columns[at]] - centre[columns[at]];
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
  const dimensions = frame.columns.length;
  const points = new Float32Array(padded(matrix.rows) * dimensions);
  writePoints(matrix, frame, points);
  for (let row = 0; row < padded(matrix.rows); row++) writeTile(points, dimensions, row, tiles, row);
}
