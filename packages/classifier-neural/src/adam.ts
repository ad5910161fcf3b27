import { kernels, padded, withMemory } from "@pdmbench/kernels";

const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

/**
 * Adam (Kingma and Ba 2015, algorithm 1). Returns what takes one step on `weights`, in place, for a batch of
 * `rows` rows. `penalties` holds each weight's L2 penalty.
 */
export function adam(
  weights: Float32Array,
  penalties: Float32Array,
): (gradient: Float32Array, rows: number, rate: number) => void {
  const size = padded(weights.length);
  // The kernels' memory is only lent, so the state is kept here between steps.
  const kept = new Float32Array(4 * size);
  kept.set(penalties, 3 * size);
  const layout = { state: [Float32Array, kept.length], slopes: [Float32Array, size] } as const;
  let steps = 0;
  return (gradient, rows, rate) =>
    withMemory(layout, ({ state, slopes }) => {
      steps++;
      const correction = Math.sqrt(1 - BETA2 ** steps);
      state.set(kept.subarray(size), size);
      state.fill(0, weights.length, size).set(weights);
      slopes.fill(0, weights.length).set(gradient);
      const length = (rate * correction) / (1 - BETA1 ** steps);
      kernels.adamStep(state.byteOffset, slopes.byteOffset, size, 1 / rows, length, EPSILON * correction, BETA1, BETA2);
      weights.set(state.subarray(0, weights.length));
      kept.set(state.subarray(size, 3 * size), size);
    });
}
