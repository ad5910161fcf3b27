import { type Examples, type Random, sum, windowWriter } from "@pdmbench/core";
import { Graph, openSession, sizeOf, Tape, type Tensor, type Value } from "@pdmbench/onnx";
import type { Network } from "./network.js";

/** A network's forward and backward pass over one batch, as one graph. */
export interface Step {
  /**
   * The rows' logits, and the gradient of their mean loss. Dropout is on only where `random` is given.
   * A short batch is filled with rows that weigh nothing.
   */
  run(weights: Float32Array, rows: Int32Array, random?: Random): Promise<Record<"logits" | "gradient", Float32Array>>;
  release(): Promise<void>;
}

export async function compileStep(network: Network, training: Examples, batch: number, dropout: number): Promise<Step> {
  const graph = new Graph();
  const tape = new Tape(graph);
  const feeds: Record<string, Tensor> = {};
  const input = (name: string, shape: readonly number[]): Value => {
    feeds[name] = { shape, values: new Float32Array(sizeOf({ shape })) };
    return graph.input(name, shape);
  };

  const sizes = network.parameters.map(sizeOf);
  const flat = tape.watch(input("weights", [sum(sizes)]));
  const parameters = tape
    .split(flat, 0, sizes)
    .map((part, index) => tape.reshape(part, network.parameters[index].shape));
  const windows = input("windows", [network.window * batch, training.columns]);
  const cycles = tape.split(windows, 0, new Array(network.window).fill(batch));
  const masks: Float32Array[] = [];
  const logits = network.forward(tape, cycles, parameters, (value) => {
    if (dropout === 0) return value;
    const mask = input(`mask${masks.length}`, value.shape);
    masks.push(feeds[mask.name].values);
    return tape.multiply(value, mask);
  });
  // The log loss's derivative by a logit is the probability less the label. Half the squared error's is the error.
  const errors = graph.apply(
    "Sub",
    [
      training.objective === "rul" ? logits : graph.apply("Sigmoid", [logits], logits.shape),
      input("labels", logits.shape),
    ],
    logits.shape,
  );
  const [gradient] = tape.gradients(logits, graph.apply("Mul", [errors, input("shares", logits.shape)], logits.shape), [
    flat,
  ]);

  const session = await openSession(graph.toModel({ logits, gradient }), true);
  const writeWindows = windowWriter(training, network.window);
  return {
    run(weights, rows, random) {
      feeds.weights.values.set(weights);
      writeWindows(rows, batch, feeds.windows.values);
      for (let slot = 0; slot < rows.length; slot++) feeds.labels.values[slot] = training.target[rows[slot]];
      feeds.shares.values.fill(1 / rows.length).fill(0, rows.length);
      for (const mask of masks) {
        for (let at = 0; at < mask.length; at++) mask[at] = random ? +(random.uniform() >= dropout) / (1 - dropout) : 1;
      }
      return session.run(feeds);
    },
    release: session.release,
  };
}
