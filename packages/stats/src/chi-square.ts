import gammainc from "@stdlib/math-base-special-gammainc";

/** P(X > x) for a chi-square variable. With one degree of freedom and x = z², it is the two-sided normal p-value. */
export function chiSquareTail(x: number, degrees: number): number {
  return gammainc(x / 2, degrees / 2, true, true);
}
