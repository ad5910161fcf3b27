import { z } from "zod";
import type { Optimizer } from "./contracts.js";
import { messageOf } from "./errors.js";
import { Random } from "./random.js";
import { budgetSchema, driveSearch, type Evaluation } from "./search.js";
import { type Candidate, type Range, type SearchSpace, searchSpaceSchema } from "./search-space.js";
import { validate } from "./validate.js";

export type Point<Space extends SearchSpace> = {
  readonly [Name in keyof Space]: Space[Name] extends Range
    ? number
    : Space[Name] extends readonly (infer Choice)[]
      ? Choice
      : never;
};

export interface Minimum<Space extends SearchSpace> {
  readonly params: Point<Space>;
  readonly value: number;
  /** Every point asked for, in order. One where the function threw or gave no finite number has an error. */
  readonly trials: readonly { readonly params: Point<Space>; readonly value?: number; readonly error?: string }[];
}

export type Minimize<Options> = <const Space extends SearchSpace>(
  objective: (params: Point<Space>) => number | Promise<number>,
  space: Space,
  options?: Partial<Options> & { readonly budget?: number; readonly seed?: number },
) => Promise<Minimum<Space>>;

/** Returns what minimises a plain function with this optimizer, with no study. */
export function minimizer<Options>(optimizer: Optimizer<Options>): Minimize<Options> {
  return async <Space extends SearchSpace>(
    objective: (params: Point<Space>) => number | Promise<number>,
    space: Space,
    given = {},
  ) => {
    const common = z.looseObject({ budget: budgetSchema.optional(), seed: z.number().default(0) });
    const { budget, seed, ...own } = validate(common, given, optimizer.name);
    const options = validate(optimizer.options, own, optimizer.name);
    const search = optimizer.start(validate(searchSpaceSchema, space, "The search space"), options, {
      budget,
      random: new Random(seed),
    });
    const evaluate = async (batch: readonly Candidate[]): Promise<Evaluation<undefined>[]> => {
      const evaluations: Evaluation<undefined>[] = [];
      for (const params of batch) {
        try {
          const value = await objective(params as Point<Space>);
          evaluations.push({ score: typeof value === "number" ? -value : Number.NaN, detail: undefined });
        } catch (error) {
          evaluations.push({ error: messageOf(error) });
        }
      }
      return evaluations;
    };
    const { best, trials } = await driveSearch(search, evaluate, budget);
    return {
      params: best.params as Point<Space>,
      value: -best.score,
      trials: trials.map(({ params, score, error }) => ({
        params: params as Point<Space>,
        ...(score === undefined ? { error } : { value: -score }),
      })),
    };
  };
}
