import { InputError } from "./errors.js";
import { range } from "./vector.js";

/** Row-major: the entry at (row, column) is `values[row * columns + column]`. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

export type MatrixLike = Matrix | readonly ArrayLike<number>[];

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

/** Checks that the rows are of one length and hold finite numbers. A `Matrix` is not copied. */
export function toMatrix(source: MatrixLike): Matrix {
  const matrix = "values" in source && "columns" in source ? source : flatten(source);
  const { rows, columns, values } = matrix;
  if (values.length !== rows * columns) {
    throw new InputError(`A matrix of ${rows} rows and ${columns} columns cannot hold ${values.length} values.`);
  }
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at])) throw notFinite(Math.floor(at / columns), at % columns);
  }
  return matrix;
}

function flatten(source: readonly ArrayLike<number>[]): Matrix {
  const matrix = zeros(source.length, source[0]?.length ?? 0);
  source.forEach((row, index) => {
    if (row.length !== matrix.columns) {
      throw new InputError(`Row ${index} has ${row.length} values, but row 0 has ${matrix.columns}.`);
    }
    for (let column = 0; column < row.length; column++) {
      // Checked before the copy, which would turn null and "" into 0.
      if (typeof row[column] !== "number") throw notFinite(index, column);
      matrix.values[index * matrix.columns + column] = row[column];
    }
  });
  return matrix;
}

function notFinite(row: number, column: number): InputError {
  return new InputError(`Row ${row}, column ${column} is not a finite number.`);
}

export function selectRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const { columns, values } = matrix;
  const selected = zeros(rows.length, columns);
  for (let row = 0, to = 0; row < rows.length; row++) {
    for (let from = rows[row] * columns, end = from + columns; from < end; ) selected.values[to++] = values[from++];
  }
  return selected;
}

/** Each column's least and greatest value. */
export function columnRanges({ columns, values }: Matrix): { low: Float64Array; high: Float64Array } {
  const low = new Float64Array(columns).fill(Number.POSITIVE_INFINITY);
  const high = new Float64Array(columns).fill(Number.NEGATIVE_INFINITY);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      const value = values[start + column];
      if (value < low[column]) low[column] = value;
      if (value > high[column]) high[column] = value;
    }
  }
  return { low, high };
}

/** Each column's mean, over these rows or all. A constant column has exactly its value. */
export function columnMeans(
  { columns, values, ...matrix }: Matrix,
  rows: Int32Array = range(matrix.rows),
): Float64Array {
  const first = values.slice(rows[0] * columns, (rows[0] + 1) * columns);
  const totals = new Float64Array(columns);
  for (let at = 0; at < rows.length; at++) {
    for (let column = 0, start = rows[at] * columns; column < columns; column++)
      totals[column] += values[start + column] - first[column];
  }
  return totals.map((total, column) => first[column] + total / rows.length);
}

/** Each column's mean and population variance, over these rows or all. A constant column's variance is exactly 0. */
export function columnMoments(
  matrix: Matrix,
  rows: Int32Array = range(matrix.rows),
): { mean: Float64Array; variance: Float64Array } {
  const { columns, values } = matrix;
  const mean = columnMeans(matrix, rows);
  const squares = new Float64Array(columns);
  for (let at = 0; at < rows.length; at++) {
    for (let column = 0, start = rows[at] * columns; column < columns; column++) {
      const deviation = values[start + column] - mean[column];
      squares[column] += deviation * deviation;
    }
  }
  return { mean, variance: squares.map((total) => total / rows.length) };
}

export function checkWidth(matrix: Matrix, columns: number): void {
  if (matrix.rows > 0 && matrix.columns !== columns) {
    throw new InputError(`These rows have ${matrix.columns} columns, but the training rows had ${columns}.`);
  }
}

/** The rows as plain arrays, as most libraries take them. */
export function toArrays({ rows, columns, values }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, row) => [...values.subarray(row * columns, (row + 1) * columns)]);
}
