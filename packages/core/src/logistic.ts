/** The probability whose log-odds are `margin`. */
export function sigmoid(margin: number): number {
  return 1 / (1 + Math.exp(-margin));
}

/** Minus the log of the probability that these log-odds give the label, without overflow. */
export function logLoss(margin: number, label: number): number {
  const against = label === 1 ? -margin : margin;
  return Math.max(against, 0) + Math.log1p(Math.exp(-Math.abs(against)));
}
