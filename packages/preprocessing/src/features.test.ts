import {
  columnMoments,
  indicesWhere,
  Random,
  range,
  selectInputs,
  selectRows,
  toArrays,
  toInputs,
} from "@pdmbench/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { expectClose } from "../../../test/reference.js";
import {
  applyFeatures,
  bySensor,
  featuresSchema,
  findRegimes,
  fitFeatures,
  nearestRegimes,
  normalise,
} from "./index.js";
import { trendsOf } from "./trends.js";

/** Eight engines of 60 cycles: two settings, then three sensors that follow the regime and wear. */
function fleet(regimes, seed = 0) {
  const random = new Random(seed);
  const regime = range(480).map(() => random.below(regimes));
  const rows = Array.from(regime, (own, row) => [
    10 * own + 0.01 * random.normal(),
    3 * (own % 2) + 0.01 * random.normal(),
    ...[1, -2, 0].map((wear) => 50 * own + (wear * (row % 60)) / 60 + 0.1 * random.normal()),
  ]);
  return {
    ...toInputs(
      rows,
      range(480).map((row) => Math.floor(row / 60)),
    ),
    regime,
  };
}

const options = featuresSchema.parse({ components: 2, early: 10 });

it.each([1, 2, 3, 6])("finds %i regimes, from the settings or from all columns", (count) => {
  const rows = fleet(count);
  for (const settings of [[0, 1], []]) {
    const { regime } = nearestRegimes(findRegimes(rows, settings), rows);
    expect([
      new Set(regime).size,
      new Set(Array.from(regime, (found, row) => `${found} ${rows.regime[row]}`)).size,
    ]).toEqual([count, count]);
  }
});

it.each([1, 4])("finds %i regimes among 100 noisy columns", (count) => {
  const random = new Random(count);
  const centres = Array.from({ length: count }, () => Array.from({ length: 100 }, () => 20 * random.normal()));
  const rows = toInputs(
    Array.from({ length: 300 }, (_, row) => centres[row % count].map((at) => at + random.normal())),
  );
  expect(findRegimes(rows, []).centres.rows).toBe(count);
});

it("gives each regime's training rows a mean of 0 and a variance of 1", () => {
  const rows = fleet(3);
  const normalised = normalise(fitFeatures(rows, [0, 1], options), rows);
  for (const regime of [0, 1, 2]) {
    const { mean, variance } = columnMoments(
      selectRows(
        normalised,
        indicesWhere(480, (row) => rows.regime[row] === regime),
      ),
    );
    expectClose([...mean, ...variance], [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], 1e-9);
  }
});

it("never lets a row's features depend on a later row, or on another engine", () => {
  const features = fitFeatures(fleet(3), [0, 1], options);
  fc.assert(
    fc.property(fc.nat(), fc.nat(479), (seed, last) => {
      const rows = fleet(3, seed);
      const history = indicesWhere(last + 1, (row) => rows.unit[row] === rows.unit[last]);
      expect(toArrays(applyFeatures(features, selectInputs(rows, history))).at(-1)).toEqual(
        toArrays(applyFeatures(features, rows))[last],
      );
    }),
  );
});

it("gives a straight line its early mean, its lag and its slope", () => {
  const line = toInputs(
    Array.from({ length: 400 }, (_, row) => [5 + 2 * row]),
    new Array(400).fill(1),
  );
  const kept = 0.5 ** (1 / 4);
  // The weights are geometric, with this mean and variance.
  const [lag, variance] = [kept / (1 - kept), kept / (1 - kept) ** 2];
  const last = toArrays(trendsOf(line, { early: 11, halfLives: [4], slopeHalfLives: [4] })).at(-1);
  expectClose(last, [15, 5 + 2 * (399 - lag) - 15, (2 * variance) / (variance + 4), Math.log(401), 400], 1e-6);
});

it("gives the same features whether the sensors are mixed first or last", () => {
  const rows = fleet(2);
  const features = fitFeatures(rows, [0, 1], options);
  const { trends, mix } = bySensor(features);
  expectClose(mix(trends(rows)).values, applyFeatures(features, rows).values, 1e-9);
});
