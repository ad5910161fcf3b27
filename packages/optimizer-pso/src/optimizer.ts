import { along, clamp, coordinatesOf, DEFAULT_BUDGET, maxBy, type Optimizer } from "@pdmbench/core";
import { z } from "zod";

const options = z.strictObject({
  /** By default the square root of the budget, from 3 to 40. */
  particles: z.int().positive().optional(),
  inertia: z.number().nonnegative().default(0.7298),
  /** The pull towards a particle's own best position, and towards the swarm's. */
  cognitive: z.number().nonnegative().default(1.49618),
  social: z.number().nonnegative().default(1.49618),
});

export type PsoOptions = z.output<typeof options>;

interface Particle {
  readonly position: number[];
  readonly velocity: number[];
  best: { readonly position: readonly number[]; readonly score: number };
}

/**
 * Particle swarm optimization (Kennedy and Eberhart 1995), with the constriction coefficients of Clerc and Kennedy
 * (2002): v ← w v + c₁ r₁ (own best - x) + c₂ r₂ (swarm's best - x), then x ← x + v. A particle stops at a bound.
 */
export const psoOptimizer: Optimizer<PsoOptions> = {
  name: "pso",
  options,
  start(space, { particles, inertia, cognitive, social }, { budget = DEFAULT_BUDGET, random }) {
    const { axes, candidate } = coordinatesOf(space);
    const anywhere = (): number[] => axes.map((axis) => along(axis, random.uniform()));
    const swarm = Array.from({ length: particles ?? clamp(Math.round(Math.sqrt(budget)), 3, 40) }, (): Particle => {
      const position = anywhere();
      const velocity = anywhere().map((other, at) => (other - position[at]) / 2);
      return { position, velocity, best: { position: [...position], score: Number.NEGATIVE_INFINITY } };
    });
    let left = budget;
    return {
      ask: () => swarm.slice(0, left).map(({ position }) => candidate(position)),
      tell(scores) {
        left -= scores.length;
        scores.forEach((score, at) => {
          if (score > swarm[at].best.score) swarm[at].best = { position: [...swarm[at].position], score };
        });
        const leader = maxBy(swarm, ({ best }) => best.score).best;
        for (const { position, velocity, best } of swarm) {
          axes.forEach(({ low, high }, at) => {
            const speed =
              inertia * velocity[at] +
              cognitive * random.uniform() * (best.position[at] - position[at]) +
              social * random.uniform() * (leader.position[at] - position[at]);
            const unbounded = position[at] + speed;
            position[at] = clamp(unbounded, low, high);
            velocity[at] = position[at] === unbounded ? speed : 0;
          });
        }
      },
    };
  },
};
