import { type Classifier, type Model, modelKind, range, sigmoid, sum } from "@pdmbench/core";
import { Graph, openSession } from "@pdmbench/onnx";
import { windowWriter } from "@pdmbench/preprocessing";
import { type Network, sizeOf } from "./network.js";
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

/** The network with these weights, as a plain ONNX model that scores rows. */
export function exportNetwork(network: Network, columns: number, weights: readonly Float32Array[]): Model {
  const graph = new Graph();
  const logit = network.export(graph, graph.input("inputs", [network.window, -1, columns]), weights);
  return kind.create({ columns, window: network.window, onnx: graph.toModel({ logit }) });
}

/** The classifier that trains the network which `describe` gives. */
export function networkClassifier<Params extends Schedule>(
  fields: Pick<Classifier<Params>, "name" | "params" | "space" | "sequential">,
  describe: (columns: number, params: Params) => Network,
): Classifier<Params> {
  return {
    ...fields,
    implementation: "built-in network on ONNX Runtime",
    scale: "probability",
    async fit(training, params, random) {
      const network = describe(training.columns, params);
      return exportNetwork(network, training.columns, await train(network, training, params, random));
    },
    load: kind.load,
    cost({ rows, columns }, params) {
      const { window, parameters } = describe(columns, params);
      return rows * params.epochs * window * (3e-7 + 5e-11 * sum(parameters.map(sizeOf)));
    },
  };
}
