import { type Graph, sizeOf, type Tape, type Value } from "@pdmbench/onnx";

/** A matrix of weights. */
export interface Parameter {
  readonly shape: readonly [rows: number, columns: number];
  /** It starts uniform within ± this. */
  readonly bound: number;
  /** Its L2 penalty: the loss of a batch of n rows gains penalty ‖w‖² / 2n. */
  readonly penalty?: number;
}

/** A forward pass. Differentiation, training and scoring are the same for all. */
export interface Network {
  /** How many cycles it reads, ending at the scored row. */
  readonly window: number;
  readonly parameters: readonly Parameter[];
  /** The logits [batch, 1], from one [batch, columns] matrix for each cycle. `drop` applies dropout. */
  forward(tape: Tape, cycles: readonly Value[], parameters: readonly Value[], drop: (value: Value) => Value): Value;
  /** The same function in standard operators, from `inputs` [window, batch, columns] with a free batch. */
  export(graph: Graph, inputs: Value, weights: readonly Float32Array[]): Value;
}

/** Each parameter's stretch of the vector that holds them all. */
export function viewsOf(network: Network, weights: Float32Array): Float32Array[] {
  let end = 0;
  return network.parameters.map((parameter) => {
    end += sizeOf(parameter);
    return weights.subarray(end - sizeOf(parameter), end);
  });
}

export function exportDense(graph: Graph, x: Value, weights: Float32Array, bias: Float32Array): Value {
  const operands = [x, graph.constant(weights, [x.shape[1], bias.length]), graph.constant(bias, [bias.length])];
  return graph.apply("Gemm", operands, [-1, bias.length]);
}
