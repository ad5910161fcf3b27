import { mean, Random } from "@pdmbench/core";
import { expect, it } from "vitest";
import { expectClose, table } from "../../../test/reference.js";
import { expectedImprovement } from "./acquisition.js";
import { GaussianProcess } from "./gaussian-process.js";
import { kernelOf, likelihoodGradient } from "./hyperparameters.js";
import { bayes, minimize } from "./index.js";

const stored = table.gaussianProcess;
const kernel = kernelOf([0.3, 0.8, 0.01].map(Math.log), [true, true]);
const [seen, unseen] = [stored.points.slice(0, 12), stored.points.slice(12)];

it("predicts as scikit-learn's Gaussian process does", () => {
  const process = new GaussianProcess(kernel, seen, stored.values);
  for (const key of ["mean", "variance"])
    expectClose(
      unseen.map((point) => process.predict(point)[key]),
      stored[key],
      1e-9,
    );
});

it("has scikit-learn's gradient of the marginal likelihood", () => {
  expectClose(likelihoodGradient(kernel, seen, stored.values), stored.gradient, 1e-9);
});

it("expects the improvement that sampling gives", () => {
  const random = new Random(1);
  const sampled = mean(Array.from({ length: 400_000 }, () => Math.max(1 + 2 * random.normal() - 1.5, 0)));
  expect(expectedImprovement(1, 2, 1.5)).toBeCloseTo(sampled, 2);
});

it("finds a bowl's bottom to four places in 30 evaluations", async () => {
  const range = { low: -5, high: 5 };
  const { value } = await minimize(({ x, y }) => (x - 1) ** 2 + (y + 2) ** 2, { x: range, y: range });
  expect(value).toBeLessThan(1e-4);
});

it("proposes batches of distinct candidates", () => {
  const search = bayes.start(
    { x: { low: 0, high: 1 } },
    { initial: 3, batch: 4 },
    { budget: 9, random: new Random(1) },
  );
  const sizes = [0, 1, 2, 3].map(() => {
    const batch = search.ask().map(({ x }) => x);
    if (batch.length > 0) search.tell(batch.map((x) => Math.sin(9 * x)));
    return new Set(batch).size;
  });
  expect(sizes).toEqual([3, 4, 2, 0]);
});

it("tries each point of a small discrete space once, and stops", async () => {
  const { trials } = await minimize(({ n }) => n, { n: { low: 1, high: 4, integer: true }, kind: ["a", "b", "c"] });
  expect(new Set(trials.map(({ params }) => JSON.stringify(params))).size).toBe(12);
  expect(trials).toHaveLength(12);
});

it("refuses a budget that leaves nothing to propose", async () => {
  await expect(minimize(() => 0, { x: [1, 2] }, { budget: 2 })).rejects.toThrow(
    "the budget must be from 3 to 1000, but it is 2",
  );
});
