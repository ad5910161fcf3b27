import { existsSync, writeFileSync } from "node:fs";
import { groupBy, mean } from "@pdmbench/core";
import { beforeAll, describe, expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess } from "./command.js";
import { nasaFolder, scratch } from "./environment.js";
import { contents, readRows } from "./files.js";

const newPath = scratch();
const quick = { dataset: "simulated", quick: true };

describe("a quick nlgwo run", () => {
  const out = newPath();
  let stdout = "";
  beforeAll(async () => {
    ({ stdout } = expectSuccess(await bench({ suite: "nlgwo", ...quick, workers: 2, out })));
  });

  it("labels the split of rows, answers the question, and sets no simulated figure beside the paper's", () => {
    expect(stdout.replace(/\s+/g, " ")).toMatch(
      /For svm these are ROWS.*official test engines.*beat linear at an equal budget\? (Yes|No)\./,
    );
    expect(stdout).not.toContain("reported");
    const kinds = new Set(readRows(out, "summary.csv").map(({ model, split, scope }) => `${model} ${split} ${scope}`));
    for (const kind of [
      "svm rows all-cycles",
      "svm rows official-test",
      "lstm engines official-test",
      "cnn engines all-cycles",
    ])
      expect(kinds).toContain(kind);
  });

  it("gives a seed's SVM arms one stratified split, and keeps the networks' engines whole", () => {
    const partsOf = (arm) => groupBy(readRows(out, `predictions/simulated/${arm}.csv`), ({ part }) => part);
    const rowsOf = (rows) => rows.map(({ unit, cycle }) => `${unit} ${cycle}`);
    const [linear, gaussian, otherSeed, network] = [
      "svm.linear-15x25.42",
      "svm.gaussian-20x35.42",
      "svm.linear-15x25.43",
      "lstm.plain.42",
    ].map(partsOf);
    const own = ["fold-1", "fold-2", "fold-3", "test"];
    for (const part of own) expect(rowsOf(gaussian.get(part))).toEqual(rowsOf(linear.get(part)));
    expect(rowsOf(otherSeed.get("test"))).not.toEqual(rowsOf(linear.get("test")));
    const all = own.flatMap((part) => linear.get(part));
    expect(new Set(rowsOf(all)).size).toBe(all.length);
    expect(linear.get("test").length / all.length).toBeCloseTo(0.2, 2);
    for (const part of own)
      expect(mean(linear.get(part).map(({ label }) => label))).toBeCloseTo(mean(all.map(({ label }) => label)), 2);
    const units = own.flatMap((part) => [...new Set(network.get(part).map(({ unit }) => unit))]);
    expect(units.sort((a, b) => a - b)).toEqual([...new Set(all.map(({ unit }) => unit))].sort((a, b) => a - b));
  });

  it("runs both t-tests on eight metrics, from the summary's held-out scores", () => {
    const tests = groupBy(
      readRows(out, "tests.csv").filter(({ family }) => family === "main"),
      ({ test }) => test,
    );
    const summary = readRows(out, "summary.csv").filter(({ scope }) => scope === "all-cycles");
    expect([...tests].map(([test, rows]) => [test, rows.length])).toEqual([
      ["paired-t", 8],
      ["corrected-t", 8],
    ]);
    tests.get("paired-t").forEach(({ a, b, metric, delta, statistic }, at) => {
      const meanOf = (name) =>
        mean(summary.filter(({ model, variant }) => `${model}.${variant}` === name).map((row) => row[metric]));
      expect(delta).toBeCloseTo(meanOf(a) - meanOf(b), 12);
      expect(tests.get("corrected-t")[at].statistic).toBeCloseTo(statistic * Math.sqrt(0.5 / 0.75), 9);
    });
  });

  it("is the same with one worker, and when its arms are added in two steps", async () => {
    const other = newPath();
    for (const models of ["cnn,lstm", "svm"])
      expectSuccess(await bench({ suite: "nlgwo", ...quick, models, workers: 1, out: other }));
    const svmAndNetworks = (folder) => Object.entries(contents(folder, "predictions"));
    expect(svmAndNetworks(other)).toEqual(svmAndNetworks(out));
    for (const table of ["trials.csv", "tests.csv", "curves.csv"])
      expect(readRows(other, table)).toEqual(readRows(out, table));
  });

  it("adds Friedman's test across the five decays with --runs", async () => {
    const other = newPath();
    expectSuccess(await bench({ suite: "nlgwo", ...quick, models: "svm", runs: 3, out: other }));
    const friedman = (folder) =>
      readRows(folder, "tests.csv").filter(({ family, test }) => family === "ablation" && test === "friedman");
    expect(friedman(out)).toEqual([]);
    expect(friedman(other).map(({ n }) => n)).toEqual(new Array(8).fill(3));
  });
});

it("plans nlgwo's 33 searches, each shared arm once", async () => {
  const { stdout } = expectSuccess(await bench({ suite: "nlgwo", dataset: "simulated", "dry-run": true }));
  expect(stdout).toContain(`${23 * (390 * 3 + 1) + 10 * (720 * 3 + 1) + 20 * 4} fits`);
});

it.skipIf(!nasaFolder)("shows the paper's figures as reported, beside ours, on FD001 (needs CMAPSS_DIR)", async () => {
  const { stdout } = expectSuccess(await bench({ suite: "nlgwo", models: "cnn", runs: 1, out: newPath() }));
  expect(stdout).toMatch(/cnn +plain +reported +0\.9314.*\n +ours, 1 seed +0\.9/);
});

it("makes each optimizer a variant of all13 within the budget, beside the grid's", async () => {
  const options = { suite: "all13", dataset: "simulated", models: "naive-bayes", out: newPath() };
  expectSuccess(await bench(options));
  expectSuccess(await bench({ ...options, optimizer: "gwo,bayes", budget: 12 }));
  const trials = groupBy(readRows(options.out, "trials.csv"), ({ variant, optimizer }) => `${variant} ${optimizer}`);
  expect(Object.fromEntries([...trials].map(([name, rows]) => [name, rows.length]))).toEqual({
    "plain grid": 2,
    "plain-bayes bayes": 12,
    "plain-gwo gwo": 12,
    "smote grid": 2,
    "smote-bayes bayes": 12,
    "smote-gwo gwo": 12,
  });
  const pairs = readRows(options.out, "tests.csv").filter(
    ({ family, test, metric }) => family === "smote" && test === "bootstrap" && metric === "f1",
  );
  expect(pairs.map(({ a, b }) => a.replace("smote", "plain") === b)).toEqual([true, true, true]);
  expectRefusal(await bench({ ...options, optimizer: "gwo", budget: 20 }), "plain-gwo with another budget (12)");
});

it("scores rul-search by the MSE and NASA's score of its predictions", async () => {
  const out = newPath();
  expect(expectSuccess(await bench({ suite: "rul-search", ...quick, out })).stdout).toMatch(
    /MSE.*RMSE.*NASA score[\s\S]*bayes .* grid/,
  );
  const [cycles, last] = readRows(out, "summary.csv");
  const parts = groupBy(readRows(out, "predictions/simulated/random-forest.grid.42.csv"), ({ part }) => part);
  const mse = (rows) => mean(rows.map(({ rul, score }) => (score - rul) ** 2));
  const test = parts.get("test");
  expect(cycles.rmse ** 2).toBeCloseTo(mse(test), 6);
  expect(cycles.cv_score).toBeCloseTo(-mean([1, 2, 3, 4, 5].map((fold) => mse(parts.get(`fold-${fold}`)))), 6);
  const lateness = test.filter((row, at) => row.unit !== test[at + 1]?.unit).map(({ rul, score }) => score - rul);
  expect(last.nasa_score).toBeCloseTo(
    lateness.reduce((total, d) => total + Math.exp(d < 0 ? -d / 13 : d / 10) - 1, 0),
    4,
  );
  expect(test.every(({ score, predicted }) => predicted === Number(score <= 30))).toBe(true);
  expect(cycles.roc_auc).toBeGreaterThan(0.9);
});

it("compares every registered optimizer across problems, with curves of the best so far", async () => {
  const out = newPath();
  expect(expectSuccess(await bench({ suite: "optimizers", ...quick, out })).stdout).toMatch(
    /3 blocks of dataset × model[\s\S]*plain-bayes[\s\S]*Friedman/,
  );
  expect(readRows(out, "tests.csv").find(({ family }) => family === "optimizers")).toMatchObject({
    blocks: "problems",
    test: "friedman",
    n: 3,
  });
  const isArm = ({ model, variant }) => model === "lightgbm" && variant === "plain-random";
  const seeds = [...groupBy(readRows(out, "trials.csv").filter(isArm), ({ seed }) => seed).values()];
  const curve = readRows(out, "curves.csv").filter(isArm);
  expect(curve).toHaveLength(6);
  for (const { trials, best } of curve)
    expect(best).toBeCloseTo(
      mean(seeds.map((rows) => Math.max(...rows.slice(0, trials).map(({ score }) => score)))),
      12,
    );
});

function suiteFile(fields) {
  const path = newPath("suite.ts");
  writeFileSync(
    path,
    `export default { name: "mine", datasets: ["simulated"], optimizers: ["gwo"], models: [{ name: "naive-bayes" }], ${fields} };`,
  );
  return path;
}

const packOf = (options) =>
  suiteFile(`optimizers: undefined, variants: [{ name: "pack", optimizer: { name: "gwo", options: { ${options} } } }]`);

it("takes a decay function from a TypeScript suite", async () => {
  const [own, named] = [newPath(), newPath()];
  expectSuccess(await bench({ suite: packOf("decay: (u: number) => 2 * (1 - u)"), budget: 12, out: own }));
  expectSuccess(await bench({ suite: packOf('decay: "linear"'), budget: 12, out: named }));
  expect(readRows(own, "trials.csv")).toEqual(readRows(named, "trials.csv"));
});

const spaceOf = (range) => suiteFile(`models: [{ name: "svm", space: { C: ${range} } }]`);

it.each([
  ["two wolves", { suite: packOf("wolves: 2") }, "three wolves or more"],
  ["reversed bounds", { suite: spaceOf("{ low: 9, high: 1 }") }, "models.0.space.C: The bounds are reversed"],
  ["a log range with 0", { suite: spaceOf("{ low: 0, high: 1, log: true }") }, "cannot include 0"],
  ["a range that the model refuses", { suite: spaceOf("{ low: -1, high: 999 }") }, "Model svm: C: Too small"],
  ["a budget too small for one iteration", { suite: "all13", optimizer: "gwo", budget: 5 }, "need a budget of 6"],
  ["a budget too small for nlgwo's packs", { suite: "nlgwo", budget: 100 }, "need a budget of 390"],
  ["an unknown optimizer", { suite: "all13", optimizer: "baye" }, 'Did you mean "bayes"?'],
  [
    "a model that cannot learn RUL",
    { suite: suiteFile('objective: "rul"') },
    'naive-bayes cannot learn the objective "rul"',
  ],
])("refuses %s before any work", async (_, options, message) => {
  const out = newPath();
  expectRefusal(await bench({ dataset: "simulated", ...options, out }), message);
  expect(existsSync(out)).toBe(false);
});
