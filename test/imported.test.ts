import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulateDataset } from "@pdmbench/data";
import { Graph } from "@pdmbench/onnx";
import { beforeAll, expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess } from "./command.js";
import { scratch } from "./environment.js";
import { readRows } from "./files.js";
import { expectClose } from "./reference.js";

const newPath = scratch();
const { file } = newPath;
const small = { dataset: "simulated", quick: true };
const models = [{ name: "lstm", params: { window: 5, hidden: 8, epochs: 3 } }, { name: "naive-bayes" }];
const suite = file("suite.json", JSON.stringify({ name: "small", models }));
const out = newPath();
const testRows = (arm) => readRows(out, `predictions/simulated/${arm}.42.csv`).filter(({ part }) => part === "test");
const csvOf = (rows, columns = ["unit", "cycle", "score"]) =>
  [columns, ...rows.map((row) => columns.map((column) => row[column]))].join("\n");
let own = [];

beforeAll(async () => {
  expectSuccess(await bench({ ...small, suite, out }));
  own = testRows("naive-bayes.plain");
});

it("ranks our exported network and a file of predictions beside the arms that they came from", async () => {
  const onnx = `back=${join(out, "models/simulated/lstm.plain.42.onnx")}`;
  const predictions = `listed=${file("scores.csv", csvOf(own.toReversed(), ["score", "cycle", "unit"]))}`;
  const { stdout } = expectSuccess(await bench({ ...small, suite, onnx, predictions, models: "back", out }));
  expect(stdout).toContain("back.imported and listed.imported: TRAINED ELSEWHERE");
  expectClose(...["back.imported", "lstm.plain"].map((arm) => testRows(arm).map(({ score }) => score)), 1e-9);

  const summary = readRows(out, "summary.csv").filter(({ scope }) => scope === "all-cycles");
  const [listed, source] = ["listed", "naive-bayes"].map((name) => summary.find(({ model }) => model === name));
  expect(listed).toMatchObject({ cv_score: null, f1: source.f1, f1_low: source.f1_low, roc_auc: source.roc_auc });
  const tests = readRows(out, "tests.csv").filter(({ metric }) => metric === "f1");
  expect(tests.filter(({ test }) => test === "bootstrap")).toHaveLength(6);
  expect(tests.filter(({ test }) => test === "wilcoxon").map(({ b }) => b)).toEqual([
    "naive-bayes.plain",
    "naive-bayes.plain",
  ]);
});

/** A network whose output is its one input, with this description. */
function identity(description) {
  const graph = new Graph();
  const path = file("net.onnx", graph.toModel({ y: graph.input("x", [-1, 1]) }));
  if (description)
    writeFileSync(`${path}.json`, JSON.stringify({ inputs: ["s2"], offset: [0], scale: [1], ...description }));
  return path;
}

it("flags the rows where an imported regressor predicts at most the horizon, on the official test engines alone", async () => {
  const { values } = simulateDataset().test;
  const folder = newPath();
  const onnx = `life=${identity({ offset: [values[4] - 30], output: "rul" })}`;
  expectSuccess(await bench({ ...small, suite: "nlgwo", onnx, models: "life", out: folder }));
  const rows = readRows(folder, "predictions/simulated/life.imported.42.csv");
  expect(new Set(rows.map(({ part }) => part))).toEqual(new Set(["official-test"]));
  expect(rows.map(({ predicted }) => predicted)).toEqual(
    rows.map((_, row) => Number(values[24 * row + 4] <= values[4])),
  );
});

it.each([
  ["a missing row", () => csvOf(own.toSpliced(4, 1)), "has no score for unit 1, cycle 5."],
  ["a doubled row", () => csvOf([...own, own[2]]), "unit 1, cycle 3 appears twice, first on line 4"],
  [
    "a row that is not a test row",
    () => csvOf([{ unit: 999, cycle: 1, score: 0 }, ...own]),
    "unit 999, cycle 1 is not among",
  ],
  [
    "margins without their flags",
    () => csvOf(own.map((row) => ({ ...row, score: row.score - 0.5 }))),
    'Add a column "predicted"',
  ],
])("refuses predictions with %s", async (_, content, message) => {
  expectRefusal(
    await bench({ ...small, suite, predictions: `mine=${file("scores.csv", content())}`, out: newPath() }),
    message,
  );
});

it.each([
  ["a corrupt file", () => `a=${file("net.onnx", readFileSync(identity()).subarray(0, 40))}`, "is not an ONNX model"],
  [
    "a wrong width",
    () => `a=${identity({ inputs: ["s2", "s3"], offset: [0, 0], scale: [1, 1], output: "logit" })}`,
    "1 columns, but its description names 2",
  ],
  ["an unknown column", () => `a=${identity({ inputs: ["s22"], output: "logit" })}`, 'Unknown input "s22"'],
  ["a logit called a probability", () => `a=${identity({ output: "probability" })}`, "which is not a probability"],
  ["a name that the suite has", () => `LSTM=${identity({ output: "logit" })}`, '"LSTM" is taken'],
  ["no name", () => identity(), "Give a name and a file"],
])("refuses a network with %s before any training", async (_, onnx, message) => {
  const folder = newPath();
  expectRefusal(await bench({ ...small, suite, onnx: onnx(), out: folder }), message);
  expect(existsSync(folder)).toBe(false);
});
