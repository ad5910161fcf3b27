import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { type Candidate, type Optimizer, Random, type SearchSpace, sizeOf, validate } from "@pdmbench/core";
import { type Checks, runChecks } from "./checks.js";

const mixed: SearchSpace = {
  real: { low: -3, high: 7 },
  log: { low: 1e-4, high: 10, log: true },
  whole: { low: 1, high: 50, log: true, integer: true },
  choice: ["a", "b", [1, 2]],
};
// A model with nothing to search has the empty space.
const spaces: readonly SearchSpace[] = [mixed, { far: { low: 1e6, high: 1e6 + 1 } }, { few: [true, false] }, {}];
// Six is what a quick run gives.
const BUDGETS = [6, 7, 13, 30];

type Scorer = (candidate: Candidate, random: Random) => number;

const smooth: Scorer = (candidate) =>
  -Object.values(candidate).reduce<number>((total, value) => total + Math.abs(Number(value) - 2 || 0), 0);
const failing: readonly Scorer[] = [
  () => Number.NEGATIVE_INFINITY,
  (_, random) => [0, 0, -5, 1e9, Number.NEGATIVE_INFINITY][random.below(5)],
];

interface Case {
  readonly space: SearchSpace;
  readonly budget: number;
  readonly seed: number;
}

/** What a study relies on in an optimizer. `options` are those to check it with. */
export function optimizerChecks<Options>(
  optimizer: Optimizer<Options>,
  options: Partial<NoInfer<Options>> = {},
): Checks {
  const cases = spaces.flatMap((space) => BUDGETS.map((budget, seed): Case => ({ space, budget, seed })));

  /** Each batch of one whole search, with its scores. */
  function* play({ space, budget, seed }: Case, score: Scorer): Generator<[readonly Candidate[], number[]]> {
    const chosen = validate(optimizer.options, options, optimizer.name);
    const search = optimizer.start(space, chosen, { budget, random: new Random(seed) });
    const most = sizeOf(search, budget);
    const random = new Random(seed, "scores");
    let asked = 0;
    for (let batch = search.ask(); batch.length > 0; batch = search.ask()) {
      asked += batch.length;
      assert(asked <= most, `It asked for ${asked} candidates, where its budget and size allow ${most}.`);
      const scores = batch.map((candidate) => score(candidate, random));
      yield [structuredClone(batch), scores];
      search.tell([...scores]);
    }
    assert(asked > 0, "It asked for no candidates.");
  }

  const checkBounds = (score: Scorer): void => {
    for (const each of cases) {
      for (const candidate of [...play(each, score)].flatMap(([batch]) => batch)) assertWithin(candidate, each.space);
    }
  };

  return {
    "keeps to the space": async () => checkBounds(smooth),
    "keeps to the budget": async () => {
      for (const each of cases) Array.from(play(each, () => 0));
    },
    "repeats itself for a seed": async () => {
      for (const each of cases) {
        assert.deepEqual([...play(each, smooth)], [...play(each, smooth)], "Draw only from the `random` it is given.");
      }
    },
    "resumes when its scores are replayed, with another search under way": async () => {
      for (const each of cases) {
        const record = [...play(each, failing[1])];
        const scores = record.flatMap(([, told]) => told);
        const other = play({ ...each, seed: each.seed + 1 }, smooth);
        const replayed = Array.from(
          play(each, () => {
            other.next();
            return scores.shift() ?? 0;
          }),
        );
        assert.deepEqual(replayed, record, "Keep all state inside `start`.");
      }
    },
    "goes on when trials fail": async () => failing.forEach(checkBounds),
  };
}

function assertWithin(candidate: Candidate, space: SearchSpace): void {
  assert.deepEqual(Object.keys(candidate).sort(), Object.keys(space).sort(), "A candidate has the wrong parameters.");
  for (const [name, dimension] of Object.entries(space)) {
    const value = candidate[name];
    const isWithin =
      "low" in dimension
        ? typeof value === "number" &&
          value >= dimension.low &&
          value <= dimension.high &&
          (!dimension.integer || Number.isInteger(value))
        : dimension.some((choice) => isDeepStrictEqual(choice, value));
    assert(isWithin, `It asked for ${name} = ${value}, outside ${JSON.stringify(dimension)}.`);
  }
}

/** Throws unless the optimizer passes all of `optimizerChecks`. */
export function checkOptimizer<Options>(
  optimizer: Optimizer<Options>,
  options?: Partial<NoInfer<Options>>,
): Promise<void> {
  return runChecks(optimizer.name, optimizerChecks(optimizer, options));
}
