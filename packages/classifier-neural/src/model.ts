import { type Examples, type Model, modelKind, type Random, range, sigmoid } from "@pdmbench/core";
import { Graph, openSession } from "@pdmbench/onnx";
import { windowWriter } from "@pdmbench/preprocessing";
import type { Network } from "./network.js";
import { type Schedule, train } from "./training.js";

const SCORING_BATCH = 256;

interface Trained {
  readonly columns: number;
  readonly window: number;
  readonly onnx: Uint8Array;
}

const kind = modelKind<Trained>("network", async ({ columns, window, onnx }, inputs) => {
  const session = await openSession(onnx);
  const writeWindows = windowWriter(inputs, window);
  const everyRow = range(inputs.rows);
  const scores = new Float64Array(inputs.rows);
  const buffer = new Float32Array(window * SCORING_BATCH * columns);
  try {
    for (let start = 0; start < inputs.rows; start += SCORING_BATCH) {
      const rows = everyRow.subarray(start, start + SCORING_BATCH);
      const values = buffer.subarray(0, window * rows.length * columns);
      writeWindows(rows, rows.length, values);
      const { logit } = await session.run({ inputs: { values, shape: [window, rows.length, columns] } });
      scores.set(logit, start);
    }
  } finally {
    await session.release();
  }
  return scores.map(sigmoid);
});

export const loadNetwork: (saved: Uint8Array) => Promise<Model> = kind.load;

/** The network with these weights, as a plain ONNX model that scores rows. */
export function exportNetwork(network: Network, columns: number, weights: readonly Float32Array[]): Model {
  const graph = new Graph();
  const logit = network.export(graph, graph.input("inputs", [network.window, -1, columns]), weights);
  return kind.create({ columns, window: network.window, onnx: graph.toModel({ logit }) });
}

export async function fitNetwork(
  network: Network,
  training: Examples,
  schedule: Schedule,
  random: Random,
): Promise<Model> {
  return exportNetwork(network, training.columns, await train(network, training, schedule, random));
}

/** Roughly how many seconds training takes: a price for each weight and each row of every window. */
export function trainingCost(network: Network, rows: number, epochs: number): number {
  const weights = network.parameters.reduce((total, { shape }) => total + shape[0] * shape[1], 0);
  return rows * epochs * network.window * (2e-7 + 4e-11 * weights);
}
