import {
  addTreeValues,
  type Classifier,
  type ClassWeight,
  dot,
  type Examples,
  type Matrix,
  modelKind,
  type Random,
  range,
  rowWeights,
  type SearchSpace,
  scoreNested,
  sigmoids,
  sum,
  type Trees,
} from "@pdmbench/core";
import type { ZodType } from "zod";
import { binColumns, type Feature } from "./binning.js";
import { type Engine, type Node, withEngine } from "./engine.js";

export interface BoostingParams {
  readonly rounds: number;
  readonly rate: number;
  readonly classWeight?: ClassWeight;
}

/** What a round of boosting on the log loss has to work with. */
export interface Stage {
  readonly engine: Engine;
  readonly target: Float64Array;
  readonly weights: Float64Array;
  /** Each row's odds of failure so far. Odds, unlike log-odds, turn into a probability without an exponential. */
  readonly odds: Float64Array;
  readonly random: Random;
}

/** One library's way to grow and value the next tree. */
export interface Recipe<Params extends BoostingParams> {
  readonly name: string;
  readonly implementation: string;
  readonly params: ZodType<Params>;
  /** What is searched besides the rounds and the rate. */
  readonly space: SearchSpace;
  /** Whether the first guess is the training rows' odds, or even odds. */
  readonly startsFromPrior: boolean;
  /** The most nodes that hold histograms at once. */
  histograms(params: Params): number;
  /**
   * Returns what does a round. On entry `engine.pairs` holds each row's residual and Hessian, and `engine.rows`
   * every row. It returns the new tree's leaves with their steps in log-odds, before the rate.
   */
  start(stage: Stage, params: Params): (round: number) => { leaves: readonly Node[]; steps: readonly number[] };
}

interface Boosted extends Trees {
  readonly columns: number;
  readonly base: number;
}

const MOST_ODDS = 1e100;

function boost<Params extends BoostingParams>(
  recipe: Recipe<Params>,
  training: Examples,
  features: readonly Feature[],
  params: Params,
  random: Random,
): Boosted {
  const { target, columns } = training;
  const weights = rowWeights(target, params.classWeight ?? 1);
  const failures = dot(weights, target);
  const prior = recipe.startsFromPrior ? failures / (sum(weights) - failures) : 1;
  const odds = new Float64Array(training.rows).fill(prior);
  const everyRow = range(training.rows);
  return withEngine(training.rows, features, recipe.histograms(params), (engine) => {
    const stage = { engine, target, weights, odds, random: random.derive("boosting") };
    const growRound = recipe.start(stage, params);
    for (let round = 0; round < params.rounds; round++) {
      setResiduals(stage);
      engine.rows.set(everyRow);
      const { leaves, steps } = growRound(round);
      leaves.forEach((leaf, index) => {
        engine.builder.setValue(leaf.id, params.rate * steps[index]);
        scaleOdds(stage, leaf, Math.exp(params.rate * steps[index]));
      });
    }
    return { columns, base: Math.log(prior), ...engine.builder.build() };
  });
}

function setResiduals({ engine: { pairs }, target, weights, odds }: Stage): void {
  for (let row = 0; row < odds.length; row++) {
    const healthy = 1 / (1 + odds[row]);
    const failure = odds[row] * healthy;
    pairs[2 * row] = weights[row] * (target[row] - failure);
    pairs[2 * row + 1] = weights[row] * failure * healthy;
  }
}

function scaleOdds({ engine: { rows }, odds }: Stage, { from, to }: Node, factor: number): void {
  for (let at = from; at < to; at++) {
    const scaled = odds[rows[at]] * factor;
    odds[rows[at]] = Math.min(Math.max(scaled, 1 / MOST_ODDS), MOST_ODDS);
  }
}

/** The probabilities after each of these numbers of rounds. */
function stagedScores(boosted: Boosted, inputs: Matrix, rounds: readonly number[]): Float64Array[] {
  const margins = new Float64Array(inputs.rows).fill(boosted.base);
  const scores: Float64Array[] = [];
  let done = 0;
  for (const index of [...rounds.keys()].sort((a, b) => rounds[a] - rounds[b])) {
    scores[index] = sigmoids(addTreeValues(boosted, boosted.roots.subarray(done, rounds[index]), inputs, margins));
    done = rounds[index];
  }
  return scores;
}

const kind = modelKind<Boosted>(
  "boosted-trees",
  (boosted, inputs) => stagedScores(boosted, inputs, [boosted.roots.length])[0],
  (trees) => ({ structure: () => ({ trees, weight: 1, base: trees.base, isLogOdds: true }) }),
);

export function booster<Params extends BoostingParams>(recipe: Recipe<Params>): Classifier<Params> {
  return {
    name: recipe.name,
    implementation: recipe.implementation,
    scale: "probability",
    space: {
      rounds: { low: 50, high: 500, log: true, integer: true },
      rate: { low: 0.01, high: 0.3, log: true },
      ...recipe.space,
    },
    params: recipe.params,
    fit: async (training, params, random) => kind.create(boost(recipe, training, binColumns(training), params, random)),
    async scoreMany(training, held, candidates, random) {
      const features = binColumns(training);
      return scoreNested(candidates, "rounds", (longest, rounds) =>
        stagedScores(boost(recipe, training, features, longest, random), held, rounds),
      );
    },
    load: kind.load,
    cost: ({ rows, columns }, { rounds }) => 1.5e-9 * rows * columns * rounds,
  };
}
