import type { Classifier } from "@pdmbench/core";
import { z } from "zod";
import { networkClassifier } from "./model.js";
import { exportDense, type Network, type Parameter } from "./network.js";

const params = z.strictObject({
  hidden: z.array(z.int().positive()).min(1).default([100]),
  /** The L2 penalty. */
  alpha: z.number().nonnegative().default(1e-4),
  rate: z.number().positive().default(1e-3),
  decay: z.enum(["cosine", "none"]).default("none"),
  batch: z.int().positive().default(200),
  epochs: z.int().positive().default(30),
});

export function perceptron(columns: number, { hidden, alpha }: { hidden: readonly number[]; alpha: number }): Network {
  const widths = [columns, ...hidden, 1];
  const layers = [...widths.slice(1).keys()];
  return {
    window: 1,
    parameters: layers.flatMap((layer): Parameter[] => {
      const [from, to] = [widths[layer], widths[layer + 1]];
      // Glorot's bound, which scikit-learn uses for the biases too.
      const bound = Math.sqrt(6 / (from + to));
      return [
        { shape: [from, to], bound, penalty: alpha },
        { shape: [1, to], bound },
      ];
    }),
    forward: (tape, [x], parameters) =>
      layers.reduce(
        (below, layer) =>
          tape.dense([parameters[2 * layer]], parameters[2 * layer + 1])(layer > 0 ? tape.relu(below) : below),
        x,
      ),
    export: (graph, inputs, weights) =>
      layers.reduce(
        (below, layer) =>
          exportDense(
            graph,
            layer > 0 ? graph.apply("Relu", [below], below.shape) : below,
            weights[2 * layer],
            weights[2 * layer + 1],
          ),
        graph.reshape(inputs, [-1, columns]),
      ),
  };
}

/** scikit-learn's `MLPClassifier`: ReLU layers and Adam, here for a fixed number of epochs. */
export const mlp: Classifier<z.output<typeof params>> = networkClassifier(
  {
    name: "mlp",
    params,
    space: {
      hidden: [[32], [64], [128], [64, 32], [128, 64]],
      alpha: { low: 1e-6, high: 1, log: true },
      rate: { low: 1e-4, high: 1e-2, log: true },
    },
  },
  perceptron,
);
