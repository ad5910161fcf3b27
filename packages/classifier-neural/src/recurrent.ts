import type { Classifier } from "@pdmbench/core";
import type { Graph, Value } from "@pdmbench/onnx";
import { z } from "zod";
import { type Cell, gruCell, lstmCell } from "./cells.js";
import { networkClassifier } from "./model.js";
import { exportDense, type Network, type Parameter } from "./network.js";
import { sequenceParams, sequenceSpace } from "./sequence-params.js";

const params = sequenceParams.extend({ hidden: z.int().positive().default(64), layers: z.int().positive().default(1) });

type Params = z.output<typeof params>;

/** Recurrent layers, then a linear head on the last state. Weights start as PyTorch's do. */
export function recurrent(
  cell: Cell,
  columns: number,
  { window, hidden, layers }: Pick<Params, "window" | "hidden" | "layers">,
): Network {
  const parameter = (rows: number, width: number): Parameter => ({
    shape: [rows, width],
    bound: 1 / Math.sqrt(hidden),
  });
  const inputWidths = Array.from({ length: layers }, (_, layer) => (layer === 0 ? columns : hidden));
  /** One layer's share of a list that is in the parameters' order. */
  const gatesOf = <Item>(items: readonly Item[], layer: number) =>
    cell.groups.map((_, group) => {
      const [input, state, inputBias, stateBias] = items.slice(4 * (layer * cell.groups.length + group));
      return { input, state, inputBias, stateBias };
    });
  return {
    window,
    parameters: [
      ...inputWidths.flatMap((width) =>
        cell.groups.flatMap((gates) => [width, hidden, 1, 1].map((rows) => parameter(rows, gates * hidden))),
      ),
      parameter(hidden, 1),
      parameter(1, 1),
    ],
    forward(tape, cycles, parameters, drop) {
      const [batch] = cycles[0].shape;
      const zero = tape.graph.constant(new Float32Array(batch * hidden), [batch, hidden]);
      const states = inputWidths.reduce(
        (below, _, layer) => cell.unroll(tape, layer > 0 ? below.map(drop) : below, gatesOf(parameters, layer), zero),
        cycles,
      );
      const [head, bias] = parameters.slice(-2);
      return tape.dense([head], bias)(drop(states[window - 1]));
    },
    export(graph, inputs, weights) {
      let [states, last] = [inputs, inputs];
      inputWidths.forEach((width, layer) => {
        const gates = gatesOf(weights, layer);
        const biases = [
          ...gates.flatMap(({ inputBias }) => [...inputBias]),
          ...gates.flatMap(({ stateBias }) => [...stateBias]),
        ];
        const operands = [
          layer > 0 ? graph.reshape(states, [window, -1, hidden]) : states,
          stackGates(
            graph,
            gates.map(({ input }) => input),
            width,
          ),
          stackGates(
            graph,
            gates.map(({ state }) => state),
            hidden,
          ),
          graph.constant(biases, [1, biases.length]),
        ];
        const shapes = [
          [window, 1, -1, hidden],
          [1, -1, hidden],
        ];
        [states, last] = graph.applyMany(cell.operator, operands, shapes, { hidden_size: hidden, ...cell.attributes });
      });
      const [head, bias] = weights.slice(-2);
      return exportDense(graph, graph.reshape(last, [-1, hidden]), head, bias);
    },
  };
}

/** ONNX holds a layer's gates in one matrix, with a row for each output where ours have a column. */
function stackGates(graph: Graph, matrices: readonly Float32Array[], rows: number): Value {
  const values = matrices.flatMap((matrix) =>
    Array.from(matrix, (_, at) => matrix[(at % rows) * (matrix.length / rows) + Math.floor(at / rows)]),
  );
  return graph.constant(values, [1, values.length / rows, rows]);
}

function classifierOf(name: string, cell: Cell): Classifier<Params> {
  const space = { ...sequenceSpace, hidden: { low: 16, high: 128, log: true, integer: true } };
  return networkClassifier({ name, params, space, sequential: true }, (columns, chosen) =>
    recurrent(cell, columns, chosen),
  );
}

/** PyTorch's `GRU` over one window for each row. */
export const gru: Classifier<Params> = classifierOf("gru", gruCell);

/** PyTorch's `LSTM` over one window for each row. */
export const lstm: Classifier<Params> = classifierOf("lstm", lstmCell);
