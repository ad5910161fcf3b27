import { along, budgetSchema, clamp, coordinatesOf, InputError, type Optimizer, validate } from "@pdmbench/core";
import { z } from "zod";
import { type Decay, decays } from "./decays.js";
import { LEAST_WOLVES, packSize } from "./pack-size.js";

const names = Object.keys(decays) as (keyof typeof decays)[];

const options = z.strictObject({
  wolves: z.int().min(LEAST_WOLVES, "A pack needs three wolves or more, since three of them lead").optional(),
  iterations: z.int().positive().optional(),
  decay: z
    .union(
      [z.enum(names), z.custom<Decay>((value) => typeof value === "function")],
      `Give a function, or one of ${names.join(", ")}`,
    )
    .default("linear"),
});

export type GwoOptions = z.output<typeof options>;

const decayOf = ({ decay }: GwoOptions): Decay => (typeof decay === "string" ? decays[decay] : decay);

interface Wolf {
  readonly position: readonly number[];
  readonly score: number;
}

/**
 * The grey wolf optimizer (Mirjalili, Mirjalili and Lewis 2014). In iteration t of T each wolf X moves to the mean,
 * over three leaders L, of L - A |C L - X|, with A = a(t / T) (2 r₁ - 1) and C = 2 r₂, and is clipped to the bounds.
 * r₁ and r₂ are drawn afresh for each wolf, leader and dimension, and a move is taken even if it scores worse.
 * The leaders are the three best distinct positions so far.
 */
export const gwo: Optimizer<GwoOptions> = {
  name: "gwo",
  options,
  decay: decayOf,
  start(space, { decay, ...given }, { budget, random }) {
    const { axes, candidate } = coordinatesOf(space);
    const { wolves, iterations } = packSize(given, budget);
    const size = validate(budgetSchema, wolves * (iterations + 1), "gwo: wolves × (iterations + 1)");
    const factors = Array.from({ length: iterations }, (_, t) => decayOf({ decay })((t + 1) / iterations));
    if (!factors.every(Number.isFinite))
      throw new InputError("gwo: the decay must give a finite number for every u up to 1.");

    let pack = Array.from({ length: wolves }, () => axes.map((axis) => along(axis, random.uniform())));
    let leaders: readonly Wolf[] = [];
    const move = (position: readonly number[], a: number): number[] =>
      axes.map(({ low, high }, at) => {
        let total = 0;
        for (let rank = 0; rank < LEAST_WOLVES; rank++) {
          const leader = leaders[Math.min(rank, leaders.length - 1)].position[at];
          const [bigA, bigC] = [a * (2 * random.uniform() - 1), 2 * random.uniform()];
          total += leader - bigA * Math.abs(bigC * leader - position[at]);
        }
        return clamp(total / LEAST_WOLVES, low, high);
      });
    return {
      size,
      ask: () => pack.map(candidate),
      tell(scores) {
        leaders = bestDistinct([...leaders, ...pack.map((position, wolf) => ({ position, score: scores[wolf] }))]);
        const a = factors.shift();
        pack = a === undefined ? [] : pack.map((position) => move(position, a));
      },
    };
  },
};

/** The sort is stable, so a tie goes to the earlier wolf. */
function bestDistinct(wolves: readonly Wolf[]): Wolf[] {
  const ranked = wolves.toSorted((a, b) => Number(b.score > a.score) - Number(b.score < a.score));
  return [...new Map(ranked.map((wolf) => [wolf.position.join(), wolf])).values()].slice(0, LEAST_WOLVES);
}
