import { mlSvm } from "@pdmbench/classifier-ml-svm";
import { svm } from "@pdmbench/classifier-svm";
import { fit, mean, Random, toArrays, toExamples } from "@pdmbench/core";
import { smote } from "@pdmbench/preprocessing";
import { npmSmote } from "@pdmbench/resampler-npm-smote";
import { expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess } from "./command.js";
import { scratch } from "./environment.js";
import { readRows } from "./files.js";

const newPath = scratch();
const random = new Random(1);
const points = Array.from({ length: 200 }, () => [random.normal(), random.normal()]);
const training = toExamples(
  points,
  points.map(([x, y]) => Number(x * x + y + 0.5 * random.normal() > 2)),
);

it("gets the margins of ml-svm from our own solver", async () => {
  const params = { C: 2, gamma: 0.5 };
  const [ours, theirs] = [await fit(svm, training, params), await fit(mlSvm, training, params)];
  const [a, b] = [await ours.score(training), await theirs.score(training)];
  // Its simplified SMO stops short of the optimum.
  expect(mean(a.map((margin, row) => Math.abs(margin - b[row])))).toBeLessThan(0.02);
});

it("puts new rows where the smote library does: between a row and its nearest neighbour", () => {
  const pairs = toExamples(
    [[0, 0], [1, 2], [10, 0], [11, 2], ...new Array(400).fill([5, 5])],
    [1, 1, 1, 1, ...new Array(400).fill(0)],
  );
  for (const resampler of [smote, npmSmote]) {
    const grown = resampler.resample(pairs, { k: 1, ratio: 1 }, new Random(0));
    expect([grown.rows, mean(grown.target)]).toEqual([800, 0.5]);
    for (const [x, y] of toArrays(grown).slice(404)) expect(2 * (x % 10)).toBeCloseTo(y, 9);
  }
});

it("refuses more rows than ml-svm can take, before any training", async () => {
  expectRefusal(
    await bench({ suite: "all13", dataset: "simulated", models: "ml-svm", out: newPath() }),
    "ml-svm takes up to 6000 training rows",
  );
});

it("marks an arm of the smote library as not reproducible", async () => {
  const variants = [{ name: "plain" }, { name: "npm", resampler: { name: "npm-smote", options: { ratio: 0.2 } } }];
  const suite = newPath.file(
    "suite.json",
    JSON.stringify({ name: "npm", variants, models: [{ name: "naive-bayes" }] }),
  );
  const out = newPath();
  const { stdout } = expectSuccess(await bench({ suite, dataset: "simulated", quick: true, out }));
  expect(stdout).toContain("naive-bayes.npm: NOT REPRODUCIBLE");
  expect(
    new Set(
      readRows(out, "summary.csv")
        .filter(({ marks }) => marks.includes("not-reproducible"))
        .map(({ variant }) => variant),
    ),
  ).toEqual(new Set(["npm"]));
});
