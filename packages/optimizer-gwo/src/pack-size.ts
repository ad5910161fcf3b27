import { InputError } from "@pdmbench/core";

export const LEAST_WOLVES = 3;
const USUAL = { wolves: 15, iterations: 25 };

interface PackSize {
  readonly wolves: number;
  readonly iterations: number;
}

/** A search asks for wolves × (iterations + 1) candidates. What is not given is chosen to fill the budget. */
export function packSize(given: Partial<PackSize>, budget: number | undefined): PackSize {
  if (budget === undefined)
    return { wolves: given.wolves ?? USUAL.wolves, iterations: given.iterations ?? USUAL.iterations };
  const wolves =
    given.wolves ??
    Math.max(LEAST_WOLVES, given.iterations ? Math.floor(budget / (given.iterations + 1)) : wolvesFor(budget));
  const iterations = given.iterations ?? Math.max(1, Math.floor(budget / wolves) - 1);
  const needed = wolves * (iterations + 1);
  if (needed > budget) {
    throw new InputError(
      `gwo: ${wolves} wolves and ${iterations} iteration${iterations > 1 ? "s" : ""} need a budget of ${needed}, but it is ${budget}.`,
    );
  }
  return { wolves, iterations };
}

/** Near the usual ratio of wolves to iterations, wasting as little of the budget as possible. */
function wolvesFor(budget: number): number {
  const ideal = Math.round(Math.sqrt((budget * USUAL.wolves) / (USUAL.iterations + 1)));
  const choices = [ideal, ideal + 1, ideal - 1].filter((wolves) => wolves >= LEAST_WOLVES && 2 * wolves <= budget);
  return choices.sort((a, b) => (budget % a) - (budget % b))[0] ?? LEAST_WOLVES;
}
