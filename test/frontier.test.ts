import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mean, Random, range } from "@pdmbench/core";
import { simulateDataset } from "@pdmbench/data";
import { parseSuite } from "@pdmbench/study";
import { frontier } from "@pdmbench/suites";
import Papa from "papaparse";
import { beforeAll, describe, expect, it } from "vitest";
import { registry } from "../apps/bench/dist/registry.js";
import { crossFit } from "../packages/study/dist/blend/head.js";
import { bench, expectRefusal, expectSuccess, pdmbench } from "./command.js";
import { nasaFolder, scratch } from "./environment.js";
import { contents, readRows } from "./files.js";
import { tableOf } from "./fleets.js";

const newPath = scratch();
const quick = { suite: "frontier", dataset: "simulated", quick: true };
const out = newPath();
const blendOf = (folder, scope = "all-cycles") =>
  readRows(folder, "summary.csv").find((row) => row.model === "blend" && row.scope === scope);

beforeAll(async () => expectSuccess(await bench({ ...quick, models: "blend", out })));

it("scores alarms beside the age-only baseline, which runs whichever models are chosen", () => {
  const [blend, age] = readRows(out, "alarms.csv");
  expect([blend.model, age.model, blend.failures, blend.k, blend.n]).toEqual(["blend", "age-only", 25, 3, 5]);
  expect(blend.warned_share).toBeGreaterThan(age.warned_share);
});

it("gives RUL figures that the predictions bear out, with an interval that holds about 90%", () => {
  const rows = readRows(out, "predictions/simulated/blend.plain.42.csv").filter(({ part }) => part === "test");
  const lasts = rows.filter((row, at) => row.unit !== rows[at + 1]?.unit);
  const rmse = (truthOf) => Math.sqrt(mean(lasts.map((row) => (row.rul_predicted - truthOf(row.rul)) ** 2)));
  expect(blendOf(out, "last-cycle").rmse).toBeCloseTo(rmse(Number), 9);
  expect(blendOf(out, "last-cycle").capped_rmse).toBeCloseTo(
    rmse((rul) => Math.min(rul, 125)),
    9,
  );
  const coverage = mean(
    rows.map(({ rul, rul_low, rul_high }) => Number(rul_low <= Math.min(rul, 125) && Math.min(rul, 125) <= rul_high)),
  );
  expect(blendOf(out).rul_coverage).toBeCloseTo(coverage, 9);
  expect(coverage).toBeGreaterThan(0.85);
});

it("fits the same models with --no-test", async () => {
  const folder = newPath();
  expect(expectSuccess(await bench({ ...quick, "no-test": true, out: folder })).stdout).toContain("left unread");
  expect(contents(folder, "models")).toEqual(contents(out, "models"));
  expect(new Set(readRows(folder, "summary.csv").map(({ scope }) => scope))).toEqual(new Set(["out-of-fold"]));
});

it("lowers the threshold as a miss costs more", async () => {
  const thresholds = [];
  for (const miss of [0.1, 100]) {
    const folder = newPath();
    expectSuccess(await bench({ ...quick, "cost-miss": miss, "cost-alarm": 1, models: "age-only", out: folder }));
    const [{ failures, warned, false_alarms, cost }] = readRows(folder, "alarms.csv");
    expect(cost).toBeCloseTo(miss * (failures - warned) + false_alarms, 9);
    thresholds.push(readRows(folder, "summary.csv")[0].threshold);
  }
  expect(thresholds[1]).toBeLessThan(thresholds[0]);
  expectRefusal(await bench({ ...quick, "cost-miss": 5, out: newPath() }), "Give both");
});

it("scores a fold with a combiner, a threshold and an interval that its own labels cannot move", async () => {
  const random = new Random(3);
  const folds = [0, 1, 2].map((fold) => {
    const rul = Float64Array.from(range(600), (row) => 99 - (row % 100));
    const truth = {
      unit: range(600).map((row) => 6 * fold + Math.floor(row / 100)),
      cycle: rul.map((left) => 100 - left),
      rul,
      label: rul.map((left) => Number(left <= 30)),
    };
    return {
      truth,
      scores: [rul.map((left) => 30 - left + 10 * random.normal()), rul.map((left) => left + 15 * random.normal())],
    };
  });
  const [combiner] = registry.classifiers;
  const recipe = {
    suite: parseSuite(frontier),
    combiner,
    params: combiner.params.parse({}),
    outputs: ["margin", { cap: 80 }],
    seed: 0,
  };
  const reversed = {
    ...folds[0].truth,
    rul: folds[0].truth.rul.toReversed(),
    label: folds[0].truth.label.toReversed(),
  };
  const [before, after] = [
    await crossFit(recipe, folds),
    await crossFit(recipe, folds.with(0, { ...folds[0], truth: reversed })),
  ];
  expect({ ...after[0], ...folds[0].truth }).toEqual(before[0]);
  expect(after[1].score).not.toEqual(before[1].score);
});

describe("on a fleet with names, survivors and three sensors", () => {
  const name = (unit) => (unit === 1 ? "=1+1" : `Pump, ${unit}`);
  const { train } = simulateDataset({ engines: 20, regimes: 1 });
  const rows = tableOf(train)
    .filter(({ unit, RUL }) => unit % 4 !== 0 || RUL > 50)
    .map(({ unit, cycle, s2, s3, s4, RUL }) => ({
      machine: name(unit),
      cycle,
      "<b>heat": s2,
      "a_b & 5%": s3,
      flow: s4,
      failed: Number(RUL === 0),
    }));
  const own = { train: newPath.file("pumps.csv", Papa.unparse(rows)), event: "failed", quick: true, explain: true };

  it.each([["frontier"], ["all13", "lightgbm,gru"], ["nlgwo", "svm"]])(
    "runs %s, with no last-cycle scope and with the names kept",
    async (suite, models = []) => {
      const folder = newPath();
      const { stderr } = expectSuccess(await bench({ ...own, suite, models, out: folder }));
      expect(stderr).toMatch(/5 engines are still running.*\n.*4 engines are held out/);
      expect(
        readRows(folder, "summary.csv").filter(({ scope, f1 }) => scope.startsWith("last") || f1 === null),
      ).toEqual([]);
      const [predictions] = Object.values(contents(folder, "predictions")).sort((a, b) => b.length - a.length);
      expect(predictions).toMatch(/,"'=1\+1",1,/);
      expect(predictions).toMatch(/,"Pump, 4",1,,0,/);
      expect(readFileSync(join(folder, "report.html"), "utf8")).toContain("&lt;b&gt;heat");
    },
  );

  it("shows how the file is read", async () => {
    const { stdout } = expectSuccess(await pdmbench(["data", "inspect", own.train, "--event", "failed"]));
    expect(stdout).toMatch(/20 engines, .* 3 inputs\n.*\nLifetimes: .*; 5 engines have no known end\nRegimes: 1\n/);
    expect(stdout).toMatch(/machine +unit\ncycle +cycle\n<b>heat +input/);
  });
});

it.skipIf(!nasaFolder)(
  "reaches its out-of-fold F1 on FD001 without opening the test files (needs CMAPSS_DIR)",
  async () => {
    const [data, folder] = [newPath(), newPath()];
    cpSync(join(nasaFolder, "train_FD001.txt"), join(data, "train_FD001.txt"));
    expectSuccess(await bench({ suite: "frontier", data, "no-test": true, out: folder }));
    expect(blendOf(folder, "out-of-fold").cv_score).toBeGreaterThanOrEqual(0.96);
  },
);
