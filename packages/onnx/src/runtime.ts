export interface Tensor {
  readonly values: Float32Array;
  readonly shape: readonly number[];
}

export interface Session {
  run(feeds: Readonly<Record<string, Tensor>>): Promise<Record<string, Float32Array>>;
  release(): Promise<void>;
}

/**
 * Runs on one thread, so that the results do not depend on the number of cores. A graph that `isTuned` runs as it is
 * written, without the time that the runtime would spend on rewriting it.
 */
export async function openSession(model: Uint8Array, isTuned = false): Promise<Session> {
  // The runtime reads this as it loads, which is why it is loaded here and not at the top.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  const ort = await import("onnxruntime-node");
  const session = await ort.InferenceSession.create(model, {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    logSeverityLevel: 4,
    graphOptimizationLevel: isTuned ? "disabled" : "all",
  });
  return {
    async run(feeds) {
      const tensors = Object.entries(feeds).map(([name, { values, shape }]) => [
        name,
        new ort.Tensor("float32", values, shape),
      ]);
      const outputs = await session.run(Object.fromEntries(tensors));
      return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]));
    },
    release: () => session.release(),
  };
}
