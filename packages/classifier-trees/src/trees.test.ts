import { fit, mean, Random, sum, toExamples, toInputs } from "@pdmbench/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { casesOf, expectClose, scoresFor, table, training } from "../../../test/reference.js";
import { binColumns } from "./binning.js";
import { builtInXgboost, catboost, decisionTree, gradientBoosting, lightgbm, randomForest } from "./index.js";
import { minimalVarianceSampler } from "./minimal-variance.js";

describe.each([
  [decisionTree.name, decisionTree, 1e-12],
  [gradientBoosting.name, gradientBoosting, 1e-9],
  // These libraries keep gradients or leaves in f32.
  [lightgbm.name, lightgbm, 1e-6],
  [builtInXgboost.name, builtInXgboost, 1e-6],
  [catboost.name, catboost, 1e-3],
])("%s", (_, classifier, tolerance) => {
  it.each(casesOf(classifier))("gives its reference library's probabilities with $name", async (stored) => {
    expectClose(await scoresFor(classifier, stored), stored.expected, tolerance);
  });
});

it("bins any column in order, into at most 255 bins that hold their rows", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 3000 }),
      fc.integer({ min: 1, max: 300 }),
      fc.constantFrom(0, 0.5, 0.9, 1),
      (seed, rows, levels, share) => {
        const random = new Random(seed);
        const values = Array.from({ length: rows }, (_, row) =>
          row === 0 ? -1 : random.below(levels) + (random.uniform() < share ? 0 : random.uniform()),
        );
        const [{ low, high, bins }] = binColumns(toInputs(values.map((value) => [value])));
        const distinct = new Set(values).size;
        expect(low.length).toBeLessThanOrEqual(255);
        expect(low.length).toBeGreaterThanOrEqual(distinct <= 255 ? distinct : 128);
        expect(low.every((value, bin) => bin === 0 || high[bin - 1] < value)).toBe(true);
        expect(values.every((value, row) => low[bins[row]] <= value && value <= high[bins[row]])).toBe(true);
      },
    ),
  );
});

it("learns XOR, whose first split gains nothing", async () => {
  const xor = toExamples(
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    [0, 1, 1, 0],
  );
  expect([...(await (await fit(decisionTree, xor)).score(xor))]).toEqual([0, 1, 1, 0]);
});

it("grows scikit-learn's tree when the forest has no randomness", async () => {
  const [stored] = casesOf(decisionTree);
  const params = { ...stored.params, trees: 3, features: 1, bootstrap: false };
  expectClose(await scoresFor(randomForest, { ...stored, params }), stored.expected, 1e-12);
});

it("leaves a row out of about 1/e of the forest's trees", async () => {
  const lone = toExamples(
    Array.from({ length: 200 }, (_, row) => [row]),
    Array.from({ length: 200 }, (_, row) => Number(row === 100)),
  );
  const scores = await (await fit(randomForest, lone, { trees: 3000 })).score(lone);
  expect(scores[100]).toBeCloseTo(1 - Math.exp(-1), 1);
});

it("shifts the forest's prior by the class weight", async () => {
  const blank = toExamples([[1], [1], [1], [1]], [0, 0, 0, 1]);
  const model = await fit(randomForest, blank, { bootstrap: false, classWeight: "balanced" });
  expect((await model.score(blank))[0]).toBeCloseTo(0.5, 12);
});

it("subsamples without bias: one stump's mean step is the full sample's", async () => {
  const step = toExamples(
    Array.from({ length: 400 }, (_, row) => [row % 2]),
    Array.from({ length: 400 }, (_, row) => Number(row % 8 === 1 || row % 8 === 3)),
  );
  const scoreWith = async (subsample, seed) =>
    (await (await fit(gradientBoosting, step, { rounds: 1, subsample }, seed)).score(step))[1];
  const sampled = await Promise.all(Array.from({ length: 100 }, (_, seed) => scoreWith(0.5, seed)));
  expect(new Set(sampled).size).toBeGreaterThan(20);
  expect(mean(sampled)).toBeCloseTo(await scoreWith(1, 0), 2);
});

it("keeps the asked share of rows, and the expected sum of gradients, in minimal variance sampling", () => {
  const random = new Random(1);
  const gradients = Array.from({ length: 50_000 }, () => random.uniform() ** 4);
  const pairs = new Float64Array(gradients.flatMap((gradient) => [gradient, 0]));
  minimalVarianceSampler(pairs, new Float64Array(gradients.length).fill(1), 0.6, random)(0.01);
  const [sampled, weights] = [0, 1].map((side) => pairs.filter((_, at) => at % 2 === side));
  expect(mean(weights.map(Math.sign))).toBeCloseTo(0.6, 2);
  expect(sum(sampled) / sum(gradients)).toBeCloseTo(1, 2);
});

it.each([lightgbm, builtInXgboost, gradientBoosting, catboost])(
  "$name stays finite long after it has fitted every row",
  async (classifier) => {
    const scores = await (await fit(classifier, training, { rounds: 400, rate: 1, depth: 8 })).score(training);
    expect(scores.every((score) => score >= 0 && score <= 1)).toBe(true);
  },
);

it("predicts RUL as scikit-learn's regression tree does", async () => {
  const { rul, params, expected } = table.regression;
  const model = await fit(
    decisionTree,
    { ...training, objective: "rul", target: Float64Array.from(rul.slice(0, 400)) },
    params,
  );
  expectClose(await model.score(toInputs(table.rows.slice(400))), expected, 1e-9);
});

it("bins again rows that were changed in place", async () => {
  const examples = toExamples([[0], [1]], [0, 1]);
  await fit(decisionTree, examples);
  examples.values.reverse();
  expect([...(await (await fit(decisionTree, examples)).score(examples))]).toEqual([0, 1]);
});
