import {
  clamp,
  columnMeans,
  type Inputs,
  indicesWhere,
  type Matrix,
  range,
  type Scaling,
  selectRows,
  zeros,
} from "@pdmbench/core";
import { Matrix as Dense, EigenvalueDecomposition } from "ml-matrix";
import { z } from "zod";
import { findRegimes, nearestRegimes, type Regimes } from "./regimes.js";
import { fitScaling } from "./scaling.js";
import { AGE_COLUMNS, trendCount, trendsOf } from "./trends.js";

// A sensor that hardly ever moves would otherwise give z-scores in the hundreds.
const MOST_DEVIATIONS = 8;

const halfLives = z.array(z.number().positive()).max(20);

export const featuresSchema = z.strictObject({
  /** How many mixes of the sensors are followed. With 0, only the age is left. */
  components: z.int().min(0).max(50).default(5),
  early: z.int().positive().default(40),
  halfLives: halfLives.default([2, 5, 12, 30]),
  slopeHalfLives: halfLives.default([5, 12, 30]),
});

export type FeatureOptions = z.output<typeof featuresSchema>;

/** What turns raw readings into trend features, as it was fitted on some training rows. */
export interface Features {
  readonly options: FeatureOptions;
  readonly regimes: Regimes;
  /** Each regime's z-scores. */
  readonly scalings: readonly Scaling[];
  /** One row for each component: how much of each normalised sensor it takes. */
  readonly mixes: Matrix;
}

/** `settings` are the columns that tell the operating regime, if it is known which do. */
export function fitFeatures(training: Inputs, settings: readonly number[], options: FeatureOptions): Features {
  const regimes = findRegimes(training, settings);
  const { regime } = nearestRegimes(regimes, training);
  const scalings = Array.from({ length: regimes.centres.rows }, (_, each) =>
    fitScaling(
      "z-score",
      selectRows(
        training,
        indicesWhere(training.rows, (row) => regime[row] === each),
      ),
    ),
  );
  return {
    options,
    regimes,
    scalings,
    mixes: mainMixes(normalise({ regimes, scalings }, training), options.components),
  };
}

/** Each reading as a z-score within its row's regime. */
export function normalise({ regimes, scalings }: Pick<Features, "regimes" | "scalings">, rows: Inputs): Inputs {
  const { regime } = nearestRegimes(regimes, rows);
  const values = new Float64Array(rows.values.length);
  for (let row = 0, at = 0; row < rows.rows; row++) {
    const { offset, scale } = scalings[regime[row]];
    for (let column = 0; column < rows.columns; column++, at++) {
      if (scale[column] > 0)
        values[at] = clamp((rows.values[at] - offset[column]) / scale[column], -MOST_DEVIATIONS, MOST_DEVIATIONS);
    }
  }
  return { ...rows, values };
}

/**
 * The principal components of the sensors, each first divided by its noise from one cycle to the next. Wear moves many
 * sensors together, so a few components hold it with far less noise than any one sensor has.
 */
function mainMixes(normalised: Inputs, wanted: number): Matrix {
  const { rows, columns, values, unit } = normalised;
  const mean = columnMeans(normalised);
  const noise = new Float64Array(columns);
  const products = new Float64Array(columns * columns);
  for (let row = 0; row < rows && wanted > 0; row++) {
    for (let a = 0, start = row * columns; a < columns; a++) {
      if (unit[row - 1] === unit[row]) noise[a] += (values[start + a] - values[start + a - columns]) ** 2;
      const own = values[start + a] - mean[a];
      for (let b = 0; b <= a; b++) products[a * columns + b] += own * (values[start + b] - mean[b]);
    }
  }
  // A column that never moves within an engine has no noise to go by, and counts as it is.
  const weights = noise.map((squares) => (squares > 0 ? Math.sqrt((2 * rows) / squares) : 1));
  const varying = indicesWhere(columns, (column) => products[column * (columns + 1)] > 0);
  const mixes = zeros(Math.min(wanted, varying.length), columns);
  if (mixes.rows === 0) return mixes;
  const covariance = Array.from(varying, (a) =>
    Array.from(varying, (b) => (products[Math.max(a, b) * columns + Math.min(a, b)] * weights[a] * weights[b]) / rows),
  );
  // The eigenvalues come in rising order.
  const { eigenvectorMatrix } = new EigenvalueDecomposition(new Dense(covariance), { assumeSymmetric: true });
  for (const mix of range(mixes.rows)) {
    varying.forEach((column, at) => {
      mixes.values[mix * columns + column] = eigenvectorMatrix.get(at, varying.length - 1 - mix) * weights[column];
    });
  }
  return mixes;
}

/** Mixes each block of as many columns as there are sensors. Columns after the last block are kept. */
function mixBlocks(mixes: Matrix, blocks: number, { rows, columns, values }: Matrix): Matrix {
  const rest = columns - blocks * mixes.columns;
  const mixed = zeros(rows, blocks * mixes.rows + rest);
  for (let row = 0, to = 0; row < rows; row++) {
    for (let block = 0; block < blocks; block++) {
      const start = row * columns + block * mixes.columns;
      for (let mix = 0; mix < mixes.values.length; mix += mixes.columns) {
        let total = 0;
        for (let column = 0; column < mixes.columns; column++)
          total += mixes.values[mix + column] * values[start + column];
        mixed.values[to++] = total;
      }
    }
    for (let column = columns - rest; column < columns; column++) mixed.values[to++] = values[row * columns + column];
  }
  return mixed;
}

/** A row's features never depend on a later row, or on another engine. */
export function applyFeatures<Rows extends Inputs>(features: Features, rows: Rows): Rows {
  const mixed = mixBlocks(features.mixes, 1, normalise(features, rows));
  return { ...rows, ...trendsOf({ ...rows, ...mixed }, features.options) };
}

/**
 * The same in two steps, for explanations: every sensor's own trends, and then their mixes. Both steps are linear, so
 * their order makes no difference. `players` gives each column's sensor, and after the last sensor comes the age.
 */
export function bySensor(features: Features): {
  trends(rows: Inputs): Inputs;
  mix(trends: Inputs): Inputs;
  players: Int32Array;
} {
  const { mixes, options } = features;
  const count = trendCount(options) * mixes.columns;
  return {
    trends: (rows) => ({ ...rows, ...trendsOf(normalise(features, rows), options) }),
    mix: (trends) => ({ ...trends, ...mixBlocks(mixes, trendCount(options), trends) }),
    players: range(count + AGE_COLUMNS).map((column) => (column < count ? column % mixes.columns : mixes.columns)),
  };
}
