import { InputError } from "@pdmbench/core";

/** Ranks from 1, with equal values sharing their mean rank, and Σ (t³ - t) over the sizes t of those ties. */
export function rank(values: readonly number[]): { ranks: number[]; ties: number } {
  if (!values.every(Number.isFinite)) throw new InputError("Every score must be a finite number.");
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const ranks = new Array<number>(values.length);
  let ties = 0;
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let at = start; at < end; at++) ranks[order[at]] = (start + end + 1) / 2;
    ties += (end - start) ** 3 - (end - start);
  }
  return { ranks, ties };
}
