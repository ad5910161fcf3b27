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
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  let steps = 0;
  return (gradient, rows, rate) => {
    steps++;
    const correction = Math.sqrt(1 - BETA2 ** steps);
    const length = (rate * correction) / (1 - BETA1 ** steps);
    const epsilon = EPSILON * correction;
    const share = 1 / rows;
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] + penalties[at] * share * weights[at];
      const mean = BETA1 * means[at] + (1 - BETA1) * slope;
      const square = BETA2 * squares[at] + (1 - BETA2) * slope * slope;
      means[at] = mean;
      squares[at] = square;
      const weight = weights[at] - (length * mean) / (Math.sqrt(square) + epsilon);
      // The penalty drives a dead unit's weights towards 0, through subnormal numbers that some processors crawl over.
      weights[at] = Math.abs(weight) < 1e-20 ? 0 : weight;
    }
  };
}
