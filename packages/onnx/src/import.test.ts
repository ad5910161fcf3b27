import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create, toBinary } from "@bufbuild/protobuf";
import { Random, sigmoid, toInputs } from "@pdmbench/core";
import { ModelProtoSchema, StringStringEntryProtoSchema } from "onnx-buf";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../test/environment.js";
import { expectClose } from "../../../test/reference.js";
import { Graph, importOnnx } from "./index.js";
import { parseModel } from "./model-proto.js";

const newPath = scratch();
const random = new Random(1);
const WINDOW = 4;
const rows = Array.from({ length: 300 }, () => [random.normal(), random.normal()]);
const units = rows.map((_, row) => Math.floor(row / 30));
const described = { inputs: ["a", "b"], offset: [0, 0], scale: [1, 1], output: "logit" };

// One hidden unit: each gate has two input weights and one state weight, in ONNX's order of gates.
const gates = Array.from({ length: 4 }, () => [0, 0, 0].map(() => Math.fround(random.normal())));
const sumOf = (gate, [a, b], h) => gates[gate][0] * a + gates[gate][1] * b + gates[gate][2] * h;
const steps = {
  GRU(x, [h]) {
    const update = sigmoid(sumOf(0, x, h));
    return [(1 - update) * Math.tanh(sumOf(2, x, sigmoid(sumOf(1, x, h)) * h)) + update * h];
  },
  LSTM(x, [h, c]) {
    const kept = sigmoid(sumOf(2, x, h)) * c + sigmoid(sumOf(0, x, h)) * Math.tanh(sumOf(3, x, h));
    return [sigmoid(sumOf(1, x, h)) * Math.tanh(kept), kept];
  },
};
const lastStates = (cell) =>
  rows.map((_, row) => {
    let state = [0, 0];
    for (let back = WINDOW - 1; back >= 0; back--)
      state = steps[cell](rows[Math.max(row - back, 30 * units[row])], state);
    return state[0];
  });

function network(
  cell,
  { axes = "btc", batch = -1, window = WINDOW, states = false, head = [1], softmax = false, extra = false } = {},
) {
  const graph = new Graph();
  const input = graph.input(
    "x",
    [...axes].map((axis) => ({ b: batch, t: window, c: 2 })[axis]),
  );
  const x = graph.apply("Transpose", [input], [], { perm: [..."tbc"].map((axis) => axes.indexOf(axis)) });
  const own = gates.slice(0, cell === "GRU" ? 3 : 4);
  const weights = [
    graph.constant(
      own.flatMap((gate) => gate.slice(0, 2)),
      [1, own.length, 2],
    ),
    graph.constant(
      own.map((gate) => gate[2]),
      [1, own.length, 1],
    ),
  ];
  const none = { name: "", shape: [] };
  const initial = states
    ? [none, none, ...["h0", "c0"].slice(0, own.length - 2).map((name) => graph.input(name, [1, batch, 1]))]
    : [];
  const [, last] = graph.applyMany(cell, [x, ...weights, ...initial], [[], [1, batch, 1]], { hidden_size: 1 });
  const logits = graph.apply(
    "MatMul",
    [graph.reshape(last, [-1, 1]), graph.constant(head, [1, head.length])],
    [batch, head.length],
  );
  return graph.toModel({
    y: softmax ? graph.apply("Softmax", [logits], logits.shape) : logits,
    ...(extra && { last }),
  });
}

function saved(bytes, description = described) {
  const folder = newPath();
  mkdirSync(folder);
  writeFileSync(join(folder, "net.onnx"), bytes);
  if (description) writeFileSync(join(folder, "net.onnx.json"), JSON.stringify(description));
  return join(folder, "net.onnx");
}

const scoresOf = async (path) => (await importOnnx(path)).model.score(toInputs(rows, units));

describe.each(["GRU", "LSTM"])("an imported %s", (cell) => {
  it.each([
    ["batch-first", {}],
    ["time-major", { axes: "tbc" }],
    ["channels-first", { axes: "bct" }],
    ["with a fixed batch of 1", { batch: 1 }],
    ["time-major with a fixed batch of 1", { axes: "tbc", batch: 1 }],
    ["with a fixed batch that does not divide the rows", { batch: 7 }],
    ["with a free window", { axes: "tbc", window: -1 }, { window: WINDOW }],
    ["with initial states", { states: true }],
    ["with two logits", { head: [-0.25, 0.75] }],
    ["with two probabilities", { head: [-0.25, 0.75], softmax: true }, { output: "probability" }],
    ["with its state as another output", { extra: true, head: [1, 2] }, { outputName: "y" }],
  ])("follows its equations, %s", async (_, form, added = {}) => {
    expectClose(
      await scoresOf(saved(network(cell, form), { ...described, ...added })),
      lastStates(cell).map(sigmoid),
      1e-6,
    );
  });
});

/** The GRU with its first weights in a file at `location`, where `place` may put them. */
function withExternalWeights(location, place = (folder, bytes) => writeFileSync(join(folder, "weights.bin"), bytes)) {
  const model = parseModel(network("GRU"), "");
  const [tensor] = model.graph.initializer;
  const bytes = Buffer.concat([Buffer.alloc(8), tensor.rawData]);
  const entries = Object.entries({ location, offset: "8", length: String(tensor.rawData.length) });
  Object.assign(tensor, {
    rawData: new Uint8Array(),
    dataLocation: 1,
    externalData: entries.map(([key, value]) => create(StringStringEntryProtoSchema, { key, value })),
  });
  const path = saved(toBinary(ModelProtoSchema, model));
  place(join(path, ".."), bytes);
  return path;
}

it("takes in external weights", async () => {
  expectClose(await scoresOf(withExternalWeights("weights.bin")), lastStates("GRU").map(sigmoid), 1e-6);
});

it.each([
  ["weights in the folder above", () => withExternalWeights("../weights.bin"), "outside its folder"],
  ["weights at an absolute path", () => withExternalWeights(newPath.file("weights.bin", "")), "outside its folder"],
  [
    "weights behind a link",
    () =>
      withExternalWeights("link", (folder, bytes) =>
        symlinkSync(newPath.file("weights.bin", bytes), join(folder, "link")),
      ),
    "outside its folder",
  ],
  ["missing weights", () => withExternalWeights("none.bin"), "none.bin does not exist"],
  [
    "weights cut short",
    () => withExternalWeights("w", (folder) => writeFileSync(join(folder, "w"), "short")),
    "too short",
  ],
  ["an empty file", () => saved(""), "not an ONNX model"],
  ["a free window", () => saved(network("GRU", { window: -1 })), 'Add "window"'],
  [
    "another window",
    () => saved(network("GRU"), { ...described, window: 9 }),
    "a window of 4, but its description says 9",
  ],
  [
    "the wrong layout",
    () => saved(network("GRU", { batch: 4 }), { ...described, layout: "time-major" }),
    "depends on the others",
  ],
  ["three outputs a row", () => saved(network("GRU", { head: [1, 2, 3] })), "1 or 2 values a row"],
  ["two outputs that could be the score", () => saved(network("GRU", { extra: true })), 'Add "outputName"'],
  ["a scale of 0", () => saved(network("GRU"), { ...described, scale: [1, 0] }), "cannot be 0"],
  ["too few offsets", () => saved(network("GRU"), { ...described, offset: [0] }), "one number for each input"],
])("refuses %s", (_, path, message) => expect(importOnnx(path())).rejects.toThrow(message));

it("prints a description to fill in, which is refused until it has been", async () => {
  const path = saved(network("LSTM", { window: -1 }), null);
  const { message } = await importOnnx(path).catch((error) => error);
  const blank = message.slice(message.indexOf("{"));
  expect(Object.keys(JSON.parse(blank))).toEqual(["inputs", "offset", "scale", "output", "window"]);
  expect(JSON.parse(blank).inputs).toHaveLength(2);
  writeFileSync(`${path}.json`, blank);
  await expect(importOnnx(path)).rejects.toThrow("net.onnx.json: offset.0");
});
