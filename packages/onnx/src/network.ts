import { type Inputs, type ModelKind, modelKind, range, sigmoids, windowWriter } from "@pdmbench/core";
import type { Description } from "./description.js";
import { describedModel } from "./export.js";
import { sizeOf } from "./graph.js";
import { openSession, type Session } from "./runtime.js";
import type { Port } from "./signature.js";

// A recurrent layer's gates for so many windows stay in the L2 cache.
const BATCH = 32;

/** How a network is fed and read. */
export interface Wiring {
  readonly input: string;
  /** What each axis of the input is: b for the batch, t for time and c for the columns. */
  readonly axes: string;
  /** The batch's size, if it is fixed. */
  readonly batch?: number;
  /** Each is fed zeros. A free axis is the batch. */
  readonly states: readonly Port[];
  readonly outputName: string;
  readonly output: Description["output"];
}

/** A trained network that scores each row from the window which ends there. */
export interface TrainedNetwork {
  readonly columns: number;
  readonly window: number;
  readonly onnx: Uint8Array;
  /** By default, that of the networks which pdmbench trains. */
  readonly wiring?: Wiring;
}

export const ownWiring: Wiring = { input: "inputs", axes: "tbc", states: [], outputName: "logit", output: "logit" };

/** Runs one batch of windows, laid out as the network takes them, and gives every output. */
export function runBatch(
  session: Session,
  { columns, window, wiring: { input, axes, states } = ownWiring }: TrainedNetwork,
  windows: Float32Array,
): Promise<Record<string, Float32Array>> {
  const batch = windows.length / (window * columns);
  const sizes: Record<string, number> = { t: window, b: batch, c: columns };
  const shape = [...axes].map((axis) => sizes[axis]);
  const zeros = states.map(({ name, shape: free }) => {
    const stateShape = free.map((size) => (size < 0 ? batch : size));
    return [name, { values: new Float32Array(sizeOf({ shape: stateShape })), shape: stateShape }];
  });
  return session.run({ [input]: { values: windows, shape }, ...Object.fromEntries(zeros) });
}

/** Each wanted row's logit, probability or RUL. Of two outputs a row, the second is the failure class's. */
async function outputsOf(network: TrainedNetwork, inputs: Inputs, wanted: Int32Array): Promise<Float64Array> {
  const { columns, window, onnx, wiring: { axes, batch: fixed, outputName, output } = ownWiring } = network;
  const batch = fixed ?? Math.max(BATCH, Math.floor(1024 / window));
  const session = await openSession(onnx);
  const writeWindows = windowWriter(inputs, window, axes);
  const outputs = new Float64Array(wanted.length);
  const buffer = new Float32Array(window * batch * columns);
  try {
    for (let start = 0; start < wanted.length; start += batch) {
      const rows = wanted.subarray(start, start + batch);
      const slots = fixed ?? rows.length;
      const windows = buffer.subarray(0, window * slots * columns);
      writeWindows(rows, slots, windows);
      const values = (await runBatch(session, network, windows))[outputName];
      for (let slot = 0; slot < rows.length; slot++) {
        outputs[start + slot] =
          values.length === slots ? values[slot] : values[2 * slot + 1] - (output === "logit" ? values[2 * slot] : 0);
      }
    }
  } finally {
    await session.release();
  }
  return outputs;
}

/** Saving, loading and scoring for every network, whether pdmbench trained it or not. */
export const networkKind: ModelKind<TrainedNetwork> = modelKind<TrainedNetwork>(
  "network",
  async (network, inputs) => {
    const outputs = await outputsOf(network, inputs, range(inputs.rows));
    return (network.wiring ?? ownWiring).output === "logit" ? sigmoids(outputs) : outputs;
  },
  (network) => {
    const { window, onnx, wiring = ownWiring } = network;
    return {
      window,
      logOdds: wiring.output === "logit" ? (inputs, rows) => outputsOf(network, inputs, rows) : undefined,
      toOnnx: (inputs, scaling) => describedModel(onnx, wiring, inputs, scaling),
    };
  },
);
