/**
 * Solves the dual of the soft-margin SVM with an RBF kernel K. With β = y α it reads
 *
 *   maximise Σ y β - ½ βᵀ K β   subject to   Σ β = 0,  0 <= y β <= C,
 *
 * and its gradient is g = y - K β. The steps are second-order SMO (Fan, Chen and Lin 2005), and the stopping
 * rule is LIBSVM's, over every training row: max{g : β can rise} - min{g : β can fall} < 0.001.
 *
 * Most rows end far from the margin, so the steps run on the few that are near it, and the rest are then checked;
 * this repeats until none violates the rule. A subsample's solution only guesses which rows to start with.
 */
import { gather, indicesWhere, type Matrix, range, selectRows } from "@pdmbench/core";
import { padded, rbfFrameOf, withMemory, writePoints } from "@pdmbench/kernels";
import quickselect from "quickselect";
import { decisionValues, type Machine } from "./decision.js";
import { Dual, dualLayout } from "./dual.js";

const TOLERANCE = 1e-3;
const MOST_STEPS = 200_000_000;
// Below this many rows, a guess costs more than it saves.
const GUESS_FROM = 2000;
const GUESS_STRIDE = 8;
// A working set is this many times the rows known to matter, and is used only if it is at most this share of all.
const GUESS_ROOM = 1.5;
const ROOM = 2;
const LARGEST_SHARE = 0.5;
const LEAST_SET = 64;
// A working set within another is solved only until its violation has shrunk to this share.
const EASE = 0.1;

export interface Solution {
  /** y α for every training row. */
  readonly beta: Float64Array;
  readonly bias: number;
}

/** `bound` is y C for each row: positive for a failure, negative for a healthy row. */
export function solve(training: Matrix, bound: Float64Array, gamma: number): Solution {
  const { order, near } = guess(training, bound, gamma);
  const frame = rbfFrameOf(gamma, training);
  return withMemory(dualLayout(training.rows, frame.dimensions), (memory) => {
    writePoints(training, frame, memory.points);
    const dual = new Dual(memory, bound, frame.expanded, order);
    const size = dual.rows.length;
    let steps = 0;

    const optimise = (outer: number, tolerance: number, isNarrowed: boolean): void => {
      for (let mayNarrow = !isNarrowed; ; mayNarrow = true) {
        const { top, bottom } = dual.extremes(outer);
        if (top - bottom < tolerance) return;
        if (steps >= MOST_STEPS || Number.isNaN(top - bottom)) {
          throw new Error(`The SVM did not converge in ${steps} steps. Scale the inputs, or lower C.`);
        }
        const inner = mayNarrow ? narrow(dual, outer, Math.min(Math.max(dual.bias(outer), bottom), top)) : outer;
        // A rough answer will do until the rows left out have been checked, but checking all rows is dear.
        const rough = outer === size ? tolerance : Math.max(tolerance, (top - bottom) * EASE);
        if (inner < outer) dual.within(inner, outer, () => optimise(inner, rough, true));
        else steps += 1 + dual.iterate(outer, tolerance, Math.max(200, outer / 2));
      }
    };

    if (near <= size * LARGEST_SHARE) dual.within(near, size, () => optimise(near, TOLERANCE, true));
    optimise(size, TOLERANCE, false);
    const beta = new Float64Array(size);
    for (let place = 0; place < size; place++) beta[dual.rows[place]] = dual.beta[place];
    return { beta: beta.slice(0, training.rows), bias: dual.bias(size) };
  });
}

/** Moves the free variables, the violators and the nearest others to the front, if they are few. Returns how many. */
function narrow(dual: Dual, size: number, bias: number): number {
  const { gradient, canRise, canFall } = dual;
  const slack = new Float64Array(size);
  let involved = 0;
  for (let place = 0; place < size; place++) {
    slack[place] = Math.min(bias - (gradient[place] + canRise[place]), gradient[place] + canFall[place] - bias);
    if (slack[place] <= 0) involved++;
  }
  const inner = padded(Math.max(involved * ROOM, LEAST_SET));
  if (inner > size * LARGEST_SHARE) return size;
  dual.rearrange(leastFirst(slack, inner));
  return inner;
}

/** Every index, with those of the `count` least values first. */
function leastFirst(values: Float64Array, count: number): Int32Array {
  const selected = values.slice();
  // Its types ask for a plain array, but it only reads and swaps by index.
  quickselect(selected as unknown as number[], count - 1);
  const limit = selected[count - 1];
  let ties = 0;
  for (let at = 0; at < count; at++) ties += +(selected[at] === limit);
  const order = new Int32Array(values.length);
  for (let index = 0, front = 0, back = count; index < values.length; index++) {
    const isLeast = values[index] < limit || (values[index] === limit && ties-- > 0);
    order[isLeast ? front++ : back++] = index;
  }
  return order;
}

/** An order of the rows in which the first `near` are likely to hold the support vectors. */
function guess(training: Matrix, bound: Float64Array, gamma: number): { order: Int32Array; near: number } {
  const all = { order: range(training.rows), near: padded(training.rows) };
  if (training.rows < GUESS_FROM) return all;
  const seen = [0, 0];
  const sample = indicesWhere(training.rows, (row) => seen[bound[row] > 0 ? 1 : 0]++ % GUESS_STRIDE === 0);
  const rows = selectRows(training, sample);
  const sampleBound = gather(bound, sample).map((value) => value * GUESS_STRIDE);
  const margins = decisionValues(toMachine(rows, solve(rows, sampleBound, gamma), gamma), training).map(
    (value, row) => value * Math.sign(bound[row]),
  );
  const near = padded(margins.reduce((count, margin) => count + (margin < 1 ? GUESS_ROOM : 0), LEAST_SET));
  return near < training.rows ? { order: leastFirst(margins, near), near } : all;
}

export function toMachine(training: Matrix, { beta, bias }: Solution, gamma: number): Machine {
  const support = indicesWhere(training.rows, (row) => beta[row] !== 0);
  return { ...selectRows(training, support), coefficients: gather(beta, support), bias, gamma };
}
