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
import { gather, indicesWhere, type Matrix, range, selectRows } from "@pdmbench/core";
import { type Frame, rbfFrameOf } from "@pdmbench/kernels";
import { bulkError, bulkValues } from "./bulk.js";
import { decisionValues, type Machine } from "./decision.js";
import { leastFirst, solveSet } from "./working-set.js";

// Below this many rows, a guess costs more than it saves.
const GUESS_FROM = 2000;
const GUESS_STRIDE = 8;
// The first working set is this many times the support vectors that the guess leads one to expect.
const GUESS_ROOM = 1.2;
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
export function solve(training: Matrix, bound: Float64Array, gamma: number): Promise<Solution> {
  return solveIn(rbfFrameOf(training, gamma), training, bound);
}

async function solveIn(frame: Frame, training: Matrix, bound: Float64Array): Promise<Solution> {
  const signs = bound.map(Math.sign);
  const beta = new Float64Array(training.rows);
  // Exact for the working set. For the rest it is as the last check left it, to within `error`.
  const gradient = signs.slice();
  let error = 0;
  const machineOf = (coefficients: Float64Array, bias: number): Machine => {
    const support = indicesWhere(training.rows, (row) => coefficients[row] !== 0);
    return { ...selectRows(training, support), coefficients: gather(coefficients, support), bias, frame };
  };
  const isWorking = new Uint8Array(training.rows);
  for (let added = await guess(frame, training, bound); ; ) {
    for (const row of added) isWorking[row] = 1;
    const [working, rest] = [1, 0].map((side) => indicesWhere(training.rows, (row) => isWorking[row] === side));
    const variables = {
      bound: gather(bound, working),
      beta: gather(beta, working),
      gradient: gather(gradient, working),
    };
    const bias = solveSet(selectRows(training, working), frame, variables);
    const moves = new Float64Array(training.rows);
    working.forEach((row, place) => {
      moves[row] = variables.beta[place] - beta[row];
      beta[row] = variables.beta[place];
      gradient[row] = variables.gradient[place];
    });
    const machine = machineOf(beta, bias);
    if (rest.length === 0) return { beta, machine };

    // The fast sums clear most of the rest. Any row that they leave in doubt gets the solver's own kernel values.
    const moved = machineOf(moves, 0);
    (await bulkValues(moved, selectRows(training, rest))).forEach((change, place) => {
      gradient[rest[place]] -= change;
    });
    error += bulkError(moved);
    const slackOf = (row: number): number => signs[row] * (bias - gradient[row]);
    let doubtful = rest.filter((row) => !(slackOf(row) > NEAR + error));
    // Where many rows violate, a few of the worst are enough to put most of the others right.
    const most = Math.ceil(working.length * GROWTH);
    const violators = doubtful.filter((row) => slackOf(row) < -error);
    if (violators.length > most)
      doubtful = gather(violators, leastFirst(Float64Array.from(violators, slackOf), most).subarray(0, most));
    if (error > 0) {
      decisionValues({ ...machine, bias: 0 }, selectRows(training, doubtful)).forEach((value, place) => {
        gradient[doubtful[place]] = signs[doubtful[place]] - value;
      });
    }
    const near = doubtful.filter((row) => slackOf(row) <= NEAR);
    if (near.every((row) => slackOf(row) >= 0)) return { beta, machine };
    added = near;
  }
}

/** Rows that are likely to hold the support vectors, from the solution on a subsample. Both classes are among them. */
async function guess(frame: Frame, training: Matrix, bound: Float64Array): Promise<Int32Array> {
  if (training.rows < GUESS_FROM) return range(training.rows);
  const seen = [0, 0];
  const sample = indicesWhere(training.rows, (row) => seen[bound[row] > 0 ? 1 : 0]++ % GUESS_STRIDE === 0);
  const { beta, machine } = await solveIn(
    frame,
    selectRows(training, sample),
    gather(bound, sample).map((value) => value * GUESS_STRIDE),
  );
  const margins = await bulkValues(machine, training);
  let inside = 0;
  for (let row = 0; row < margins.length; row++) {
    margins[row] *= Math.sign(bound[row]);
    inside += +(margins[row] < 1);
  }
  sample.forEach((row, place) => {
    if (beta[place] !== 0) margins[row] = Number.NEGATIVE_INFINITY;
  });
  const count = Math.min(
    Math.ceil(GUESS_ROOM * Math.max(machine.rows, Math.min(inside, GUESS_STRIDE * machine.rows))),
    training.rows,
  );
  return leastFirst(margins, count).subarray(0, count);
}
