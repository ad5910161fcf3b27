import { type Classifier, type Model, sum } from "@pdmbench/core";
import { Graph, networkKind, ownWiring } from "@pdmbench/onnx";
import { type Network, sizeOf } from "./network.js";
import { type Schedule, train } from "./training.js";

/** The network with these weights, as a plain ONNX model that scores rows. */
export function exportNetwork(network: Network, columns: number, weights: readonly Float32Array[]): Model {
  const graph = new Graph();
  const logit = network.export(graph, graph.input(ownWiring.input, [network.window, -1, columns]), weights);
  return networkKind.create({
    columns,
    window: network.window,
    onnx: graph.toModel({ [ownWiring.outputName]: logit }),
  });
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
    load: networkKind.load,
    cost({ rows, columns }, params) {
      const { window, parameters } = describe(columns, params);
      return rows * params.epochs * window * (3e-7 + 5e-11 * sum(parameters.map(sizeOf)));
    },
  };
}
