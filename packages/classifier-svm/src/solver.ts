/**
 * Solves the dual of the soft-margin SVM with an RBF kernel K. With β = y α it reads
 *
 *   maximise Σ y β - ½ βᵀ K β   subject to   Σ β = 0,  0 <= y β <= C,
 *
 * and its gradient is g = y - K β. The steps are second-order SMO (Fan, Chen and Lin 2005), and the stopping
 * rule is LIBSVM's, over every training row: max{g : β can rise} - min{g : β can fall} < 0.001.
 *
 * Most rows end far from the margin, so the steps run on a working set of those near it, and the rest are checked;
 * this repeats until none violates the rule. A subsample's solution only guesses which rows to start with.
 */
import { gather, indicesWhere, type Matrix, range, selectRows, thinned } from "@pdmbench/core";
import { type Points, pointsOf, project, rbfFrameOf, selectPoints } from "@pdmbench/kernels";
import { bulkError, bulkSums } from "./bulk.js";
import { type Expansion, kernelSums, type Machine } from "./decision.js";
import { leastFirst, solveSet } from "./working-set.js";

// Below this many rows, a guess costs more than it saves.
const GUESS_FROM = 2000;
const GUESS_STRIDE = 8;
// The first working set is this many times the support vectors that the guess leads one to expect.
const GUESS_ROOM = 1.2;
// A narrow kernel leaves many rows just inside the margin of the guess, of which few are inside the true one.
const GUESS_MARGIN = 0.9;
// Along with the rows inside the margin, those this near it are taken in too.
const NEAR = 0.05;
// A round takes in at most this share of the working set's size in clear violators.
const GROWTH = 0.25;

export interface Solution {
  /** y α for every training row. */
  readonly beta: Float64Array;
  readonly machine: Machine;
}

/** `bound` is y C for each row: positive for a failure, negative for a healthy row. */
export async function solve(training: Matrix, bound: Float64Array, gamma: number): Promise<Solution> {
  const frame = rbfFrameOf(training, gamma);
  const { beta, bias } = await solveIn(pointsOf(training, project(frame, training)), bound);
  const support = nonZero(beta);
  return { beta, machine: { ...selectRows(training, support), coefficients: gather(beta, support), bias, frame } };
}

const nonZero = (values: Float64Array): Int32Array => indicesWhere(values.length, (row) => values[row] !== 0);

function expansionOf(points: Points, coefficients: Float64Array): Expansion {
  const support = nonZero(coefficients);
  return { points: selectPoints(points, support), coefficients: gather(coefficients, support) };
}

async function solveIn(points: Points, bound: Float64Array): Promise<{ beta: Float64Array; bias: number }> {
  const { count } = points;
  const signs = new Float64Array(count);
  for (let row = 0; row < count; row++) signs[row] = Math.sign(bound[row]);
  const beta = new Float64Array(count);
  // Exact for the working set. For the rest it is as the last check left it, to within `error`.
  const gradient = signs.slice();
  let error = 0;
  const isWorking = new Uint8Array(count);
  for (let added = await guess(points, bound); ; ) {
    for (const row of added) isWorking[row] = 1;
    const [working, rest] = [1, 0].map((side) => indicesWhere(count, (row) => isWorking[row] === side));
    const variables = {
      bound: gather(bound, working),
      beta: gather(beta, working),
      gradient: gather(gradient, working),
    };
    const near = selectPoints(points, working);
    const bias = solveSet(near, variables, { isDense: count >= GUESS_FROM && added.length === working.length });
    const moves = variables.beta.map((value, place) => value - beta[working[place]]);
    working.forEach((row, place) => {
      beta[row] = variables.beta[place];
      gradient[row] = variables.gradient[place];
    });
    if (rest.length === 0) return { beta, bias };

    // The fast sums clear most of the rest. Any row that they leave in doubt gets the solver's own kernel values.
    const moved = expansionOf(near, moves);
    const changes = await bulkSums(moved, points, rest);
    for (let place = 0; place < rest.length; place++) gradient[rest[place]] -= changes[place];
    error += bulkError(moved);
    const slackOf = (row: number): number => signs[row] * (bias - gradient[row]);
    let doubtful = gather(
      rest,
      indicesWhere(rest.length, (place) => !(slackOf(rest[place]) > NEAR + error)),
    );
    // Where many rows violate, a few of the worst are enough to put most of the others right.
    const most = Math.ceil(working.length * GROWTH);
    const violators = doubtful.filter((row) => slackOf(row) < -error);
    if (violators.length > most)
      doubtful = gather(violators, leastFirst(Float64Array.from(violators, slackOf), most).subarray(0, most));
    kernelSums(expansionOf(near, variables.beta), selectPoints(points, doubtful)).forEach((value, place) => {
      gradient[doubtful[place]] = signs[doubtful[place]] - value;
    });
    added = doubtful.filter((row) => slackOf(row) <= NEAR);
    if (added.every((row) => slackOf(row) >= 0)) return { beta, bias };
  }
}

/** Rows that are likely to hold the support vectors, from the solution on a subsample. Both classes are among them. */
async function guess(points: Points, bound: Float64Array): Promise<Int32Array> {
  const everyRow = range(points.count);
  if (points.count < GUESS_FROM) return everyRow;
  const sample = thinned(bound, GUESS_STRIDE);
  const few = selectPoints(points, sample);
  const { beta, bias } = await solveIn(
    few,
    gather(bound, sample).map((value) => value * GUESS_STRIDE),
  );
  const expansion = expansionOf(few, beta);
  const margins = await bulkSums(expansion, points, everyRow, bias);
  let inside = 0;
  for (let row = 0; row < margins.length; row++) {
    margins[row] *= Math.sign(bound[row]);
    inside += +(margins[row] < GUESS_MARGIN);
  }
  sample.forEach((row, place) => {
    if (beta[place] !== 0) margins[row] = Number.NEGATIVE_INFINITY;
  });
  const support = expansion.points.count;
  const count = Math.min(
    Math.ceil(GUESS_ROOM * Math.max(support, Math.min(inside, GUESS_STRIDE * support))),
    points.count,
  );
  return leastFirst(margins, count).subarray(0, count);
}
