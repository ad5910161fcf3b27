import { logisticRegression, naiveBayes } from "@pdmbench/classifier-classic";
import { gru } from "@pdmbench/classifier-neural";
import { svm } from "@pdmbench/classifier-svm";
import {
  builtInXgboost,
  catboost,
  decisionTree,
  gradientBoosting,
  lightgbm,
  randomForest,
} from "@pdmbench/classifier-trees";
import { fit, mean, Random, selectWindows, sum, toArrays, toExamples, toInputs } from "@pdmbench/core";
import { explain } from "@pdmbench/explain";
import { expect, it } from "vitest";
import { registry } from "../apps/bench/dist/registry.js";
import { expectClose } from "./reference.js";

const random = new Random(5);
// The rounded column puts values exactly on the trees' thresholds.
const rows = Array.from({ length: 300 }, () => [
  random.normal(),
  random.normal(),
  Math.round(10 * random.uniform()) / 10,
  random.normal(),
  1,
]);
const training = toExamples(
  rows,
  rows.map(([a, b, c]) => Number(a * b + 2 * c + 0.7 * random.normal() > 1.2)),
  rows.map((_, row) => Math.floor(row / 30)),
);
const explained = rows.slice(0, 4);
const logit = (p) => Math.log(p / (1 - p));
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** Shapley's own formula, over every subset of the columns. */
async function bruteForce(outputs, row, background) {
  const worth = [];
  for (let subset = 0; subset < 2 ** row.length; subset++) {
    worth.push(
      mean(
        await outputs(
          background.map((other) => other.map((value, column) => (subset & (1 << column) ? row[column] : value))),
        ),
      ),
    );
  }
  return row.map((_, column) =>
    sum(
      worth.map((without, subset) => {
        const size = subset.toString(2).replaceAll("0", "").length;
        return subset & (1 << column)
          ? 0
          : ((worth[subset | (1 << column)] - without) * factorial(size) * factorial(row.length - size - 1)) /
              factorial(row.length);
      }),
    ),
  );
}

const boosted = { rounds: 15, depth: 4 };

it.each(
  [
    [decisionTree, {}, "tree", Number],
    [randomForest, { trees: 8 }, "tree", Number],
    [gradientBoosting, boosted, "tree", logit],
    [lightgbm, boosted, "tree", logit],
    [catboost, boosted, "tree", logit],
    [builtInXgboost, boosted, "tree", logit],
    // The library adds in f32.
    [registry.classifiers.find(({ name }) => name === "xgboost"), boosted, "tree", logit, 1e-5],
    [logisticRegression, {}, "linear", logit],
    // Its log-odds are a sum over the columns, for which any permutation is exact.
    [naiveBayes, {}, "permutation", logit],
  ].map((entry) => [entry[0].implementation, ...entry]),
)("gives the Shapley values of %s", async (_, classifier, params, method, scale, tolerance = 1e-9) => {
  const model = await fit(classifier, training, params);
  const background = rows.slice(100, method === "permutation" ? 110 : 150);
  const outputs = async (mixed) => (await model.score(toInputs(mixed))).map((score) => scale(score));
  const result = await explain(model, explained, background);
  expect([result.method, result.isLogOdds]).toEqual([method, scale === logit]);
  expectClose(
    [result.base, ...result.outputs],
    [mean(await outputs(background)), ...(await outputs(explained))],
    tolerance,
  );
  for (const [at, values] of toArrays(result.values).entries())
    expectClose(values, await bruteForce(outputs, explained[at], background), tolerance);
});

it("samples values that add up, and that near the exact ones as the permutations grow", async () => {
  const model = await fit(svm, training, { gamma: 0.5 });
  const background = rows.slice(100, 110);
  const exact = await bruteForce((mixed) => model.score(toInputs(mixed)), explained[0], background);
  const { base, outputs, values } = await explain(model, explained, background);
  expectClose(
    toArrays(values).map(sum),
    outputs.map((output) => output - base),
    1e-9,
  );
  expectClose((await explain(model, [explained[0]], background, { permutations: 2000 })).values.values, exact, 0.005);
});

it("gives a sequence model one value for each sensor, over its whole window", async () => {
  const model = await fit(gru, training, { window: 6, hidden: 4, epochs: 3 });
  const chosen = [2, 40, 299];
  const { base, outputs, values } = await explain(
    model,
    selectWindows(training, chosen, 6),
    selectWindows(training, [100, 150, 200], 6),
  );
  const scores = await model.score(training);
  expectClose(
    outputs,
    chosen.map((row) => logit(scores[row])),
    1e-5,
  );
  expectClose(
    toArrays(values).map(sum),
    outputs.map((output) => output - base),
    1e-9,
  );
  expect(toArrays(values).map((own) => [own.length, own[4]])).toEqual(new Array(3).fill([5, 0]));
});
