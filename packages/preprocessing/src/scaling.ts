import { checkWidth, columnMoments, columnRanges, type Matrix, type Scaling } from "@pdmbench/core";

export const scalerNames = ["min-max", "z-score", "none"] as const;

export type ScalerName = (typeof scalerNames)[number];

/** Learns a scaling from the training rows. Z-scores use the population's standard deviation. */
export function fitScaling(name: ScalerName, training: Matrix): Scaling {
  switch (name) {
    case "min-max": {
      const { low, high } = columnRanges(training);
      return { offset: low, scale: high.map((value, column) => value - low[column]) };
    }
    case "z-score": {
      const { mean, variance } = columnMoments(training);
      return { offset: mean, scale: variance.map(Math.sqrt) };
    }
    case "none":
      return { offset: new Float64Array(training.columns), scale: new Float64Array(training.columns).fill(1) };
  }
}

/** A scaled copy. Values beyond the training range are not clipped. */
export function applyScaling<Rows extends Matrix>({ offset, scale }: Scaling, rows: Rows): Rows {
  checkWidth(rows, offset.length);
  const { columns } = rows;
  const values = new Float64Array(rows.values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      if (scale[column] !== 0) values[start + column] = (rows.values[start + column] - offset[column]) / scale[column];
    }
  }
  return { ...rows, values };
}
