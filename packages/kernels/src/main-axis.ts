import { type Matrix, range, selectRows } from "@pdmbench/core";

const SAMPLE_ROWS = 128;

export function placesAlong({ rows, columns, values }: Matrix, axis: Float64Array, centre: Float64Array): Float64Array {
  const places = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let place = 0;
    for (let column = 0; column < columns; column++)
      place += axis[column] * (values[row * columns + column] - centre[column]);
    places[row] = place;
  }
  return places;
}

/** A direction of unit length in which the rows spread most, or nearly: a few power iterations on a sample of them. */
export function mainAxis(reference: Matrix, centre: Float64Array): Float64Array {
  const count = Math.min(reference.rows, SAMPLE_ROWS);
  const sample = selectRows(
    reference,
    range(count).map((at) => (at * reference.rows) / count),
  );
  const { columns, values } = sample;
  let axis = centre.map((_, column) => Math.sin(column + 1));
  for (let step = 0; step < 5; step++) {
    const places = placesAlong(sample, axis, centre);
    const pull = new Float64Array(columns);
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < columns; column++)
        pull[column] += places[row] * (values[row * columns + column] - centre[column]);
    }
    const length = Math.hypot(...pull);
    axis = pull.map((value) => value / length || 0);
  }
  return axis;
}
