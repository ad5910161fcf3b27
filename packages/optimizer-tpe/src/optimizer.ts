import { clamp, coordinatesOf, DEFAULT_BUDGET, InputError, maxBy, type Optimizer } from "@pdmbench/core";
import { z } from "zod";
import { parzen } from "./parzen.js";

// Each proposal looks at every trial so far.
const MOST_BUDGET = 2000;
const MOST_GOOD = 25;

const options = z.strictObject({
  /** The size of the first batch, which is uniform. By default a third of the budget, from 2 to 10. */
  initial: z.int().positive().optional(),
  /** The size of each later batch. */
  batch: z.int().positive().default(2),
  /** The share of the trials that counts as good. */
  gamma: z.number().gt(0).lt(1).default(0.1),
  /** How many draws each proposal is the best of. */
  draws: z.int().positive().default(24),
});

export type TpeOptions = z.output<typeof options>;

/**
 * The tree-structured Parzen estimator (Bergstra et al. 2011), with multivariate kernels. The good trials give a
 * density l and the rest g. Of some draws from l, it proposes the one with the greatest l / g.
 */
export const tpeOptimizer: Optimizer<TpeOptions> = {
  name: "tpe",
  options,
  start(space, { initial, batch, gamma, draws }, { budget = DEFAULT_BUDGET, random }) {
    if (budget > MOST_BUDGET) throw new InputError(`tpe: the budget may be up to ${MOST_BUDGET}, not ${budget}.`);
    const { axes, candidate } = coordinatesOf(space);
    const trials: { position: number[]; score: number }[] = [];

    const propose = (count: number): number[][] => {
      // A failed trial is never good.
      const ranked = trials.toSorted((a, b) => Number(b.score > a.score) - Number(b.score < a.score));
      const succeeded = ranked.filter(({ score }) => Number.isFinite(score)).length;
      const cut = Math.min(Math.ceil(gamma * trials.length), MOST_GOOD, succeeded);
      const [good, rest] = [ranked.slice(0, cut), ranked.slice(cut)].map((side) =>
        parzen(
          axes,
          side.map(({ position }) => position),
          trials.length,
        ),
      );
      return Array.from({ length: Math.min(count, budget - trials.length) }, () => {
        const drawn = Array.from({ length: draws }, () => good.draw(random));
        return maxBy(drawn, (position) => good.density(position) / rest.density(position));
      });
    };

    let positions = propose(initial ?? clamp(Math.floor(budget / 3), 2, 10));
    return {
      ask: () => positions.map(candidate),
      tell(scores) {
        trials.push(...positions.map((position, at) => ({ position, score: scores[at] })));
        positions = propose(batch);
      },
    };
  },
};
