/** The convergence factor a, at u = t / T. While a is above 1, a wolf can be thrown away from its leaders. */
export type Decay = (u: number) => number;

export const decays = {
  linear: (u) => 2 * (1 - u),
  /** It ends at 0.736, so the pack never quite settles. */
  gaussian: (u) => 2 * Math.exp(-u * u),
  sigmoid: (u) => 2 / (1 + Math.exp(10 * (u - 0.5))),
  logarithmic: (u) => 2 * (1 - Math.log(1 + (Math.E - 1) * u)),
  exponential: (u) => 2 * Math.exp(-4 * u),
} as const satisfies Record<string, Decay>;
