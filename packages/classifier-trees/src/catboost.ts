import { type Classifier, classWeightParam, mean, type Random } from "@pdmbench/core";
import { z } from "zod";
import { booster, type Stage } from "./boosting.js";
import { type Cut, type Engine, HISTOGRAM_LENGTH, type Node } from "./engine.js";
import { growOblivious } from "./growth.js";
import { minimalVarianceSampler } from "./minimal-variance.js";

const params = z.strictObject({
  rounds: z.int().positive().default(1000),
  rate: z.number().positive().default(0.03),
  depth: z.int().min(1).max(12).default(6),
  lambda: z.number().positive().default(3),
  /** The expected share of the rows that chooses each tree's cuts. */
  subsample: z.number().gt(0).max(1).default(0.8),
  /** How much noise is added to the cuts' scores. */
  randomStrength: z.number().nonnegative().default(1),
  classWeight: classWeightParam,
});

const NEWTON_STEPS = 10;
const NOISE_LENGTH = 2 ** 15;

/**
 * CatBoost's algorithm (Prokhorenkova et al. 2018) as it runs by default on a CPU with numeric columns: plain
 * boosting of oblivious trees, minimal variance sampling, the cosine score with noise, and ten Newton steps a leaf.
 */
export const catboost: Classifier<z.output<typeof params>> = booster({
  name: "catboost",
  implementation: "built-in oblivious trees",
  params,
  startsFromPrior: false,
  space: { depth: { low: 2, high: 8, integer: true }, lambda: { low: 0.3, high: 30, log: true } },
  histograms: ({ depth }) => 2 ** (depth - 1),
  start(stage, { rate, depth, lambda, subsample, randomStrength }) {
    const { engine, weights, random } = stage;
    const { pairs, rows } = engine;
    const penalty = lambda * mean(weights);
    const sample = minimalVarianceSampler(pairs, weights, subsample, random);
    const normals = Float64Array.from({ length: NOISE_LENGTH + 256 }, () => random.normal());
    const leafStep = leafSolver(stage, penalty);
    let lastMeanStep: number | undefined;
    return (round) => {
      let squares = 0;
      for (let row = 0; row < rows.length; row++) squares += pairs[2 * row] ** 2;
      // The noise fades as the model grows.
      const fading = 1 / (1 + Math.exp(round * rate) / rows.length);
      const noise = randomStrength * Math.sqrt(squares / rows.length) * fading;
      sample(lastMeanStep);
      const leaves = growOblivious(engine, depth, (level) =>
        noisyBest(engine, engine.cosineTerms(level, penalty), noise, normals, random),
      );
      const steps = leaves.map(leafStep);
      lastMeanStep = rate * mean(steps.map(Math.abs));
      return { leaves, steps };
    };
  },
});

/** Noise is added twice: to choose each feature's cut, and afresh to choose among the features. */
function noisyBest(
  engine: Engine,
  terms: Float64Array,
  noise: number,
  normals: Float64Array,
  random: Random,
): Cut | undefined {
  let best: Cut | undefined;
  for (let feature = 0; feature < engine.features.length; feature++) {
    const cuts = engine.features[feature].low.length - 1;
    const draws = random.below(NOISE_LENGTH);
    let [leftBin, score, noisiest] = [0, 0, Number.NEGATIVE_INFINITY];
    for (let bin = 0, at = feature * HISTOGRAM_LENGTH; bin < cuts; bin++, at += 2) {
      const cosine = terms[at + 1] > 0 ? terms[at] / Math.sqrt(terms[at + 1]) : 0;
      const noisy = cosine + noise * normals[draws + bin];
      if (noisy <= noisiest) continue;
      leftBin = bin;
      score = cosine;
      noisiest = noisy;
    }
    const gain = score + noise * normals[draws + cuts];
    if (!best || gain > best.gain) best = { feature, leftBin, rightBin: leftBin + 1, gain, leftG: 0, leftH: 0 };
  }
  return best;
}

/** Returns what finds a leaf's step from all of its rows, sampled or not. A step that overshoots is halved. */
function leafSolver({ engine: { rows }, target, weights, odds }: Stage, penalty: number): (leaf: Node) => number {
  const leafOdds = new Float64Array(rows.length);
  const leafWeights = new Float64Array(rows.length);
  return ({ from, to }) => {
    const count = to - from;
    let failures = 0;
    for (let at = 0; at < count; at++) {
      const row = rows[from + at];
      leafOdds[at] = odds[row];
      leafWeights[at] = weights[row];
      failures += weights[row] * target[row];
    }
    let [value, step, lastResidual] = [0, 0, Number.POSITIVE_INFINITY];
    for (let pass = 0; pass < NEWTON_STEPS; pass++) {
      const factor = Math.exp(value + step);
      let [residual, hessian] = [failures, penalty];
      for (let at = 0; at < count; at++) {
        const healthy = 1 / (1 + leafOdds[at] * factor);
        const failure = leafWeights[at] * (1 - healthy);
        residual -= failure;
        hessian += failure * healthy;
      }
      if (Math.abs(residual) > lastResidual) {
        step /= 2;
        continue;
      }
      value += step;
      step = residual / hessian;
      lastResidual = Math.abs(residual);
      if (Math.abs(step) < 1e-9) break;
    }
    return value + step;
  };
}
