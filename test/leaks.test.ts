import { logisticRegression, naiveBayes } from "@pdmbench/classifier-classic";
import { simulateDataset } from "@pdmbench/data";
import { grid } from "@pdmbench/optimizer-grid";
import { smote } from "@pdmbench/preprocessing";
import { inProcess, parseSuite, planStudy, runStudy } from "@pdmbench/study";
import { beforeAll, describe, expect, it } from "vitest";
import { registry } from "../apps/bench/dist/registry.js";
import { all13 } from "../benchmarks/suites/dist/index.js";
import { scratch } from "./environment.js";
import { contents, readRows } from "./files.js";

const newPath = scratch();
const dataset = simulateDataset({ engines: 6 });
const folds = new Map([1, 2, 3, 4, 5, 6].map((unit) => [unit, 1 + (unit % 3)]));

async function run(suite, data, plugins, options = { folds }) {
  const folder = newPath();
  const plan = await planStudy(parseSuite(suite), { registry: plugins, loadDataset: async () => data, ...options });
  expect(await runStudy(plan, folder, { executor: inProcess(plugins), explain: false })).toEqual({ failures: [] });
  return folder;
}

describe("with all 13 models", () => {
  const smaller = { trees: 10, epochs: 1, window: 5 };
  const models = all13.models.map((model) => ({
    ...model,
    params: Object.fromEntries(
      Object.entries(model.params ?? {}).map(([name, value]) => [name, smaller[name] ?? value]),
    ),
    grid: { ...model.grid, ...(model.grid.rounds && { rounds: [5, 15] }) },
  }));
  const suite = { ...all13, models };
  const chosen = (folder) =>
    readRows(folder, "summary.csv").map((row) => [row.model, row.variant, row.params, row.cv_score, row.best_variant]);
  let original = "";
  beforeAll(async () => {
    original = await run(suite, dataset, registry);
  });

  it.each([
    ["the test rows", { ...simulateDataset({ engines: 4, seed: 9 }).test }],
    ["the RUL file", { ...dataset.test, rul: dataset.test.rul.map((left) => left + 40) }],
  ])("changing %s changes no chosen parameter, CV score or fitted model", async (_, test) => {
    const changed = await run(suite, { ...dataset, test }, registry);
    expect(Object.keys(contents(changed, "models")).filter((name) => name.endsWith(".pdm"))).toHaveLength(24);
    expect(contents(changed, "models")).toEqual(contents(original, "models"));
    expect(readRows(changed, "trials.csv")).toEqual(readRows(original, "trials.csv"));
    expect(chosen(changed)).toEqual(chosen(original));
    expect(contents(changed, "predictions")).not.toEqual(contents(original, "predictions"));
  });

  it("scores every real row exactly once, in its own engine's fold, and no synthetic row", () => {
    const rowsOf = ({ unit, cycle }, partOf) =>
      Array.from(unit, (engine, row) => `${partOf(engine)} ${engine} ${cycle[row]}`);
    const real = [
      ...rowsOf(dataset.train, (unit) => `fold-${folds.get(unit)}`),
      ...rowsOf(dataset.test, () => "test"),
    ].sort();
    for (const path of Object.keys(contents(original, "predictions")).filter(
      (name) => !name.includes("always-healthy"),
    )) {
      expect(
        readRows(original, "predictions", path)
          .map(({ part, unit, cycle }) => `${part} ${unit} ${cycle}`)
          .sort(),
      ).toEqual(real);
    }
  });
});

describe("as a classifier sees it", () => {
  /** Every fit of two models in a study: what it was given, what it became, and what it scored. */
  async function watch(data) {
    const fits = [];
    const spy = (classifier) => ({
      ...classifier,
      scoreMany: undefined,
      async fit(training, params, random) {
        const model = await classifier.fit(training, params, random);
        const seen = { name: classifier.name, training, saved: model.save(), scored: undefined };
        fits.push(seen);
        const score = (inputs) => {
          seen.scored = inputs;
          return model.score(inputs);
        };
        return { ...model, score };
      },
    });
    const suite = {
      name: "watched",
      variants: all13.variants,
      models: [{ name: "naive-bayes" }, { name: "logistic-regression" }],
    };
    await run(suite, data, {
      classifiers: [spy(naiveBayes), spy(logisticRegression)],
      optimizers: [grid],
      resamplers: [smote],
    });
    return fits.filter(({ scored }) => scored);
  }

  it("no engine is on both sides, and scored rows are real and carry no label", async () => {
    const fits = await watch(dataset);
    expect(fits).toHaveLength(12);
    for (const { training, scored } of fits) {
      const real = [...new Set(training.unit)].filter((unit) => unit > 0);
      expect([...real, ...new Set(scored.unit)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
      expect(Object.keys(scored).sort()).toEqual(["columns", "cycle", "rows", "unit", "values"]);
      expect(training.columns).toBe(24);
    }
  });

  it("changing a held-out fold's rows and labels changes nothing that is fitted on the others", async () => {
    const { train } = dataset;
    const isHeld = (row) => folds.get(train.unit[row]) === 1;
    const values = train.values.map((value, at) => (isHeld(Math.floor(at / 24)) ? value * 3 + at : value));
    const rul = train.rul.map((left, row) => (isHeld(row) ? Math.floor(left / 2) : left));
    const both = [await watch(dataset), await watch({ ...dataset, train: { ...train, values, rul } })];
    const fitted = (fits, fold) =>
      fits
        .filter(({ scored }) => folds.get(scored.unit[0]) === fold)
        .map(({ name, training, saved }) =>
          [name, Buffer.from(training.values.buffer).toString("base64"), training.target, saved].join(),
        )
        .sort();
    expect(fitted(both[0], 1)).toHaveLength(4);
    expect(fitted(both[1], 1)).toEqual(fitted(both[0], 1));
    expect(fitted(both[1], 2)).not.toEqual(fitted(both[0], 2));
  });

  it("every model gets the same synthetic rows", async () => {
    const resampled = (await watch(dataset)).filter(
      ({ training, scored }) => training.unit.includes(-1) && scored.unit[0] === 1,
    );
    expect(resampled).toHaveLength(2);
    expect(resampled[0].training).toEqual(resampled[1].training);
  });
});

it("changing the rows that a suite holds out changes no trial and no fitted model", async () => {
  const suite = {
    name: "held",
    holdout: { by: "rows", share: 0.2 },
    optimizers: ["gwo"],
    budget: 6,
    models: [{ name: "svm" }],
  };
  const original = await run(suite, dataset, registry, {});
  const held = new Set(
    readRows(original, "predictions/simulated/svm.plain-gwo.42.csv").flatMap(({ part, unit, cycle }) =>
      part === "test" ? `${unit} ${cycle}` : [],
    ),
  );
  const { train } = dataset;
  const values = train.values.map((value, at) =>
    held.has(`${train.unit[Math.floor(at / 24)]} ${train.cycle[Math.floor(at / 24)]}`) ? 2 * value : value,
  );
  const changed = await run(suite, { ...dataset, train: { ...train, values } }, registry, {});
  expect(contents(changed, "models")).toEqual(contents(original, "models"));
  expect(readRows(changed, "trials.csv")).toEqual(readRows(original, "trials.csv"));
  expect(contents(changed, "predictions")).not.toEqual(contents(original, "predictions"));
});
