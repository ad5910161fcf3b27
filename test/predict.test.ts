import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeState, encodeState } from "@pdmbench/core";
import { simulateDataset } from "@pdmbench/data";
import { frontier } from "@pdmbench/suites";
import Papa from "papaparse";
import { beforeAll, expect, it } from "vitest";
import { predictFile, registry } from "../apps/bench/dist/index.js";
import { bench, expectRefusal, expectSuccess, pdmbench } from "./command.js";
import { scratch } from "./environment.js";
import { readRows } from "./files.js";
import { tableOf } from "./fleets.js";

const newPath = scratch();
const saved = (rows) => newPath.file("fleet.csv", Papa.unparse(rows));
const dataset = simulateDataset({ engines: 6, testEngines: 12 });
const rows = tableOf(dataset.test);
// Other titles in another order, a column too many, and no RUL.
const fleet = saved(
  rows.toReversed().map(({ RUL, unit, s4, ...rest }) => ({ T50: s4, note: "ok", ...rest, Engine: unit })),
);
const small = {
  catboost: { rounds: 30 },

  gru: { epochs: 2 },
  lstm: { epochs: 2 },
  cnn: { epochs: 2 },
};
// ml-svm takes minutes on these rows. The stored fixtures, which are smaller, cover it.
const models = [
  ...registry.classifiers
    .filter(({ name }) => name !== "ml-svm")
    .map(({ name }) => ({ name, params: small[name] ?? {} })),
  frontier.models[0],
];
const out = newPath();
const modelOf = (name) => join(out, `models/train/${name}.plain.42.pdm`);
const predict = (...values) => pdmbench(["predict", ...values]);

beforeAll(async () => {
  const folder = newPath();
  mkdirSync(folder);
  writeFileSync(join(folder, "train.csv"), Papa.unparse(tableOf(dataset.train)));
  const suite = newPath.file(
    "suite.json",
    JSON.stringify({ name: "every", folds: 3, alarms: frontier.alarms, models }),
  );
  expectSuccess(await bench({ suite, train: join(folder, "train.csv"), test: saved(rows), out }));
});

it.each(models)("gives the run's own test scores for $name, in a new process", async ({ name }) => {
  const { stdout, stderr } = expectSuccess(await predict(modelOf(name), fleet, "--all-cycles", "--format", "csv"));
  const own = readRows(out, `predictions/train/${name}.plain.42.csv`).filter(({ part }) => part === "test");
  const columns = ({ unit, cycle, score, predicted }) => [unit, cycle, score, predicted];
  expect(Papa.parse(stdout.trim(), { header: true, dynamicTyping: true }).data.map(columns)).toEqual(own.map(columns));
  expect(stderr).toBe("");
});

it.each(["blend", "gru", "lightgbm"])(
  "ranks the engines at their latest cycle, with the drivers of each alarm of %s",
  async (name) => {
    const ranked = JSON.parse(
      expectSuccess(await predict(modelOf(name), fleet, "--explain", "--format", "json")).stdout,
    );
    const every = (await predictFile(modelOf(name), fleet, { allCycles: true })).rows;
    const latest = every.filter((row, at) => row.unit !== every[at + 1]?.unit).sort((a, b) => b.score - a.score);
    expect(ranked.map(({ drivers, ...rest }) => rest)).toEqual(
      latest.map((row) => ({ ...row, score: expect.closeTo(row.score, 6) })),
    );
    expect(ranked.map(({ drivers }) => drivers.length)).toEqual(ranked.map(({ alarm }) => (alarm ? 3 : 0)));
    if (name === "blend")
      expect(ranked[0]).toMatchObject({ alarm: true, rul: expect.any(Number), rul_high: expect.any(Number) });
  },
);

it("refuses a history that is cut off only where the model needs the early cycles", async () => {
  const cut = (count) => saved(rows.filter(({ unit }, at) => unit === 2 && rows[at + count]?.unit !== 2));
  expectRefusal(
    await predict(modelOf("blend"), cut(40)),
    /Unit 2 starts at cycle \d+, but this model needs each engine's history from its first/,
  );
  expectRefusal(await predict(modelOf("gru"), cut(10)), "needs each engine's last 34 cycles");
  expectSuccess(await predict(modelOf("gru"), cut(34)));
  expect(expectSuccess(await predict(modelOf("svm"), cut(1))).stdout).toMatch(/^# +Unit +Cycle +Risk +Alarm\n1 +2 /);
});

it("refuses a missing column, and warns of readings and regimes unlike the training data's", async () => {
  expectRefusal(await predict(modelOf("svm"), saved(rows.map(({ s7, ...rest }) => rest))), 'has no column "s7"');
  const odd = rows.map((row) => (row.unit === 3 ? { ...row, s9: 2 * row.s9, setting1: 1.01 * row.setting1 } : row));
  const { stderr } = expectSuccess(await predict(modelOf("blend"), saved(odd)));
  expect(stderr).toMatch(/warning: "s9" is far outside its training range .* for unit 3, cycle 1/);
  expect(stderr).toMatch(/warning: \d+ rows are in none of the 3 operating regimes/);
});

it.each([
  ["cut short", (bytes) => bytes.subarray(0, 500), "not a saved"],
  ["with a changed byte", (bytes) => bytes.with(900, bytes[900] ^ 1), "fails its checksum"],
  [
    "of a newer format",
    (bytes) => encodeState("pdmbench-model", { ...decodeState("pdmbench-model", bytes), formatVersion: 99 }),
    "has format 99",
  ],
  ["that is a script", () => "process.exit(7)", "not a saved"],
])("refuses a model file %s", async (_, change, message) => {
  expectRefusal(
    await predict(newPath.file("model.pdm", change(new Uint8Array(readFileSync(modelOf("lightgbm"))))), fleet),
    message,
  );
});
