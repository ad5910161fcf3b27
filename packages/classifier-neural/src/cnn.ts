import type { Classifier } from "@pdmbench/core";
import { sizeOf } from "@pdmbench/onnx";
import { z } from "zod";
import { networkClassifier } from "./model.js";
import { exportDense, type Network, type Parameter } from "./network.js";
import { sequenceParams, sequenceSpace } from "./sequence-params.js";

const params = sequenceParams
  .extend({
    filters: z.int().positive().default(32),
    width: z.int().positive().default(3),
    layers: z.int().positive().default(2),
  })
  .refine(
    ({ window, width, layers }) => window > layers * (width - 1),
    "The window is too short for these convolutions",
  );

type Params = z.output<typeof params>;

/** Unpadded convolutions over time with ReLU, their mean over time, then a linear head. Weights start as PyTorch's do. */
export function convolutional(
  columns: number,
  { window, filters, width, layers }: Pick<Params, "window" | "filters" | "width" | "layers">,
): Network {
  const channels = Array.from({ length: layers }, (_, layer) => (layer === 0 ? columns : filters));
  const withBias = (rows: number, outputs: number): Parameter[] =>
    [rows, 1].map((count) => ({ shape: [count, outputs], bound: 1 / Math.sqrt(rows) }));
  return {
    window,
    // A layer's weights have a row for each tap and channel.
    parameters: [...channels.flatMap((count) => withBias(width * count, filters)), ...withBias(filters, 1)],
    forward(tape, cycles, parameters, drop) {
      const outputs = channels.reduce((below, count, layer) => {
        const taps = tape.split(parameters[2 * layer], 0, new Array(width).fill(count));
        const convolve = tape.dense(taps, parameters[2 * layer + 1]);
        return below
          .slice(width - 1)
          .map((_, start) => drop(tape.relu(convolve(...below.slice(start, start + width)))));
      }, cycles);
      const total = outputs.reduce((a, b) => tape.add(a, b));
      const share = tape.graph.constant(new Float32Array(sizeOf(total)).fill(1 / outputs.length), total.shape);
      return tape.dense([parameters[2 * layers]], parameters[2 * layers + 1])(tape.multiply(total, share));
    },
    export(graph, inputs, weights) {
      const outputs = channels.reduce(
        (below, count, layer) => {
          const taps = graph.constant(weights[2 * layer], [width, count, filters]);
          const kernel = graph.apply("Transpose", [taps], [filters, count, width], { perm: [2, 1, 0] });
          const shape = [-1, filters, below.shape[2] - width + 1];
          const sums = graph.apply("Conv", [below, kernel, graph.constant(weights[2 * layer + 1], [filters])], shape);
          return graph.apply("Relu", [sums], shape);
        },
        graph.apply("Transpose", [inputs], [-1, columns, window], { perm: [1, 2, 0] }),
      );
      const pooled = graph.reshape(graph.apply("GlobalAveragePool", [outputs], [-1, filters, 1]), [-1, filters]);
      return exportDense(graph, pooled, weights[2 * layers], weights[2 * layers + 1]);
    },
  };
}

/** A 1-D convolutional network over one window for each row. */
export const cnn: Classifier<Params> = networkClassifier(
  {
    name: "cnn",
    params,
    space: { ...sequenceSpace, filters: { low: 8, high: 128, log: true, integer: true } },
    sequential: true,
  },
  convolutional,
);
