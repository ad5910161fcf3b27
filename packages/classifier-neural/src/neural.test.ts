import { fit, logLoss, mean, Random, range, sigmoid, toExamples } from "@pdmbench/core";
import { describe, expect, it } from "vitest";
import { expectClose } from "../../../test/reference.js";
import { adam } from "./adam.js";
import { gruCell, lstmCell } from "./cells.js";
import { convolutional } from "./cnn.js";
import { gru, lstm, mlp } from "./index.js";
import { perceptron } from "./mlp.js";
import { exportNetwork } from "./model.js";
import { viewsOf } from "./network.js";
import { recurrent } from "./recurrent.js";
import { compileStep } from "./step.js";
import { initialWeights } from "./training.js";

/** Engines of 20 cycles of noise, labelled by `rule` from the rows so far. */
function engines(count, seed, rule) {
  const random = new Random(seed);
  const rows = Array.from({ length: 20 * count }, () => [random.normal(), random.normal(), random.normal()]);
  const labels = rows.map((_, row) => Number(rule((back) => rows[Math.max(row - back, row - (row % 20))])));
  return toExamples(
    rows,
    labels,
    rows.map((_, row) => Math.floor(row / 20)),
  );
}

describe.each([
  ["a one-layer MLP", perceptron(3, { hidden: [5], alpha: 0 }), 0],
  ["a two-layer MLP", perceptron(3, { hidden: [5, 4], alpha: 0 }), 0],
  ["a CNN", convolutional(3, { window: 6, filters: 4, width: 3, layers: 2 }), 0],
  ["a GRU", recurrent(gruCell, 3, { window: 5, hidden: 4, layers: 1 }), 0],
  ["an LSTM", recurrent(lstmCell, 3, { window: 5, hidden: 4, layers: 1 }), 0],
  ["two GRU layers with dropout", recurrent(gruCell, 3, { window: 3, hidden: 2, layers: 2 }), 0.3],
  ["two LSTM layers with dropout", recurrent(lstmCell, 3, { window: 3, hidden: 2, layers: 2 }), 0.3],
])("%s", (_, network, dropout) => {
  const examples = engines(2, 1, (back) => back(0)[0] > 0);
  const weights = initialWeights(network, new Random(2)).map((weight) => 2 * weight);

  it("has the gradient that finite differences give, on a short batch", async () => {
    const rows = Int32Array.of(0, 3, 17, 21, 30, 39);
    const step = await compileStep(network, examples, 8, dropout);
    const run = (at) => step.run(at, rows, new Random(3));
    const lossAt = async (index, shift) => {
      const { logits } = await run(weights.with(index, weights[index] + shift));
      return mean(Array.from(rows, (row, slot) => logLoss(logits[slot], examples.target[row])));
    };
    const differences = [];
    for (const index of weights.keys())
      differences.push(((await lossAt(index, 2e-3)) - (await lossAt(index, -2e-3))) / 4e-3);
    const { gradient } = await run(weights);
    await step.release();
    for (const view of viewsOf(network, gradient)) expect(Math.max(...view.map(Math.abs))).toBeGreaterThan(1e-3);
    expectClose(gradient, differences, 1e-4);
  });

  it("scores through the runtime's standard operators as it does in training", async () => {
    const step = await compileStep(network, examples, examples.rows, dropout);
    const { logits } = await step.run(weights, range(examples.rows));
    await step.release();
    expectClose(
      await exportNetwork(network, 3, viewsOf(network, weights)).score(examples),
      Array.from(logits, sigmoid),
      1e-6,
    );
  });
});

it("takes Adam's first two steps as its definition gives them", () => {
  const weights = Float32Array.of(1);
  const update = adam(weights, Float32Array.of(8));
  update(Float32Array.of(1), 4, 0.1);
  expect(weights[0]).toBeCloseTo(0.9, 6);
  update(Float32Array.of(-2), 4, 0.1);
  const [first, second] = [1 + (8 / 4) * 1, -2 + (8 / 4) * 0.9];
  const mean = (0.9 * 0.1 * first + 0.1 * second) / (1 - 0.9 ** 2);
  const square = (0.999 * 0.001 * first ** 2 + 0.001 * second ** 2) / (1 - 0.999 ** 2);
  expect(weights[0]).toBeCloseTo(0.9 - (0.1 * mean) / Math.sqrt(square), 6);
});

async function accuracy(classifier, params, rule) {
  const held = engines(20, 2, rule);
  const scores = await (await fit(classifier, engines(60, 1, rule), params)).score(held);
  return mean(scores.map((score, row) => Number(Number(score > 0.5) === held.target[row])));
}

it("learns a rule that no line separates", async () => {
  expect(
    await accuracy(mlp, { hidden: [16], rate: 0.02, batch: 50 }, (back) => back(0)[0] * back(0)[1] > 0),
  ).toBeGreaterThan(0.93);
});

it.each([gru, lstm])("$name learns what happened two cycles ago", async (classifier) => {
  expect(
    await accuracy(classifier, { window: 4, hidden: 8, rate: 0.03, batch: 32 }, (back) => back(2)[0] > 0),
  ).toBeGreaterThan(0.93);
});

it("stops early on noise, and keeps its best weights whatever the number of epochs", async () => {
  const random = new Random(4);
  const noise = engines(10, 1, () => random.uniform() < 0.5);
  const params = { window: 4, hidden: 16, rate: 0.03, decay: "none", batch: 32, patience: 2 };
  const [short, long] = await Promise.all([20, 1e6].map((epochs) => fit(gru, noise, { ...params, epochs })));
  expect(long.save()).toEqual(short.save());
});
