/** The probability whose log-odds are `margin`. */
export function sigmoid(margin: number): number {
  return 1 / (1 + Math.exp(-margin));
}

export function sigmoids(margins: Float64Array): Float64Array {
  const probabilities = new Float64Array(margins.length);
  for (let row = 0; row < margins.length; row++) probabilities[row] = sigmoid(margins[row]);
  return probabilities;
}

/** Minus the log of the probability that these log-odds give the label, without overflow. */
export function logLoss(margin: number, label: number): number {
  const against = label === 1 ? -margin : margin;
  return Math.max(against, 0) + Math.log1p(Math.exp(-Math.abs(against)));
}
