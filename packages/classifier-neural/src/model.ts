import { type Classifier, type Model, type Scaling, sum } from "@pdmbench/core";
import { Graph, networkKind, ownWiring, sizeOf } from "@pdmbench/onnx";
import { applyScaling, fitScaling } from "@pdmbench/preprocessing";
import { exportDense, type Network } from "./network.js";
import { type Schedule, train } from "./training.js";

/** The network with these weights, as a plain ONNX model that scores rows. `rul` undoes the scaling of a RUL target. */
export function exportNetwork(
  network: Network,
  columns: number,
  weights: readonly Float32Array[],
  rul?: Scaling,
): Model {
  const graph = new Graph();
  const output = network.export(graph, graph.input(ownWiring.input, [network.window, -1, columns]), weights);
  const [wiring, value] = rul
    ? [
        { ...ownWiring, outputName: "rul", output: "rul" as const },
        exportDense(graph, output, new Float32Array(rul.scale), new Float32Array(rul.offset)),
      ]
    : [ownWiring, output];
  return networkKind.create({
    columns,
    window: network.window,
    onnx: graph.toModel({ [wiring.outputName]: value }),
    wiring,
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
    objectives: ["failure", "rul"],
    scale: "probability",
    async fit(training, params, random) {
      const network = describe(training.columns, params);
      const targets = { rows: training.rows, columns: 1, values: training.target };
      const rul = training.objective === "rul" ? fitScaling("z-score", targets) : undefined;
      const target = rul ? applyScaling(rul, targets).values : training.target;
      return exportNetwork(
        network,
        training.columns,
        await train(network, { ...training, target }, params, random),
        rul,
      );
    },
    load: networkKind.load,
    cost({ rows, columns }, params) {
      const { window, parameters } = describe(columns, params);
      return rows * params.epochs * window * (3e-7 + 5e-11 * sum(parameters.map(sizeOf)));
    },
  };
}
