import { dot, sigmoid, sum } from "@pdmbench/core";
import { CholeskyDecomposition, Matrix as Dense } from "ml-matrix";
import type { Design } from "./design.js";

const MOST_STEPS = 500;
// This near, one more step with a new Hessian reaches the limit of f64.
const TOLERANCE = 1e-10;
// A sample with so many rows for each weight gives a start, and a first Hessian.
const SAMPLE_ROWS = 8;
// A Hessian serves for as long as each step leaves less than this share of Newton's decrement.
const GOOD_STEP = 0.05;
// A Hessian costs about one gradient for so many columns.
const COLUMNS_A_GRADIENT = 10;

type Solve = (gradient: Float64Array) => Float64Array;

interface Problem {
  readonly design: Design;
  readonly rows: number;
  readonly rowWeight: Float64Array;
  readonly penalty: number;
}

/**
 * Minimises Σ weight × logloss + penalty ‖w‖² / 2, with a free intercept, by Newton's method. A Hessian costs as much
 * as many gradients, so an old one is kept up to date by BFGS (Nocedal and Wright 2006, algorithm 7.4) while that works.
 */
export function minimiseLogLoss(design: Design, rowWeight: Float64Array, penalty: number): Float64Array {
  const { width, target, sampled } = design;
  const failures = dot(rowWeight, target);
  const prior = new Float64Array(width).fill(Math.log(failures / (sum(rowWeight) - failures)), -1);
  const whole = { design, rows: target.length, rowWeight, penalty };
  if (sampled < SAMPLE_ROWS * width) return descend(whole, prior, TOLERANCE).theta;
  const share = sampled / target.length;
  const { theta, solve } = descend({ ...whole, rows: sampled, penalty: penalty * share }, prior, 1e-2);
  return descend(whole, theta, TOLERANCE, (gradient) => solve(gradient).map((value) => value * share)).theta;
}

/** Steps until the decrement, which is twice what is left to gain, is below `tolerance` for each unit of curvature. */
function descend(
  problem: Problem,
  start: Float64Array,
  tolerance: number,
  given?: Solve,
): { theta: Float64Array; solve: Solve } {
  const curvature = new Float64Array(problem.rows);
  let theta = start;
  let gradient = gradientAt(problem, theta, curvature);
  let solve = given ?? hessianSolver(problem, curvature);
  for (let steps = 0, last = Number.POSITIVE_INFINITY, debt = 0; steps < MOST_STEPS; steps++) {
    let direction = solve(gradient);
    const enough = tolerance * (1 + sum(curvature));
    const decrement = dot(direction, gradient);
    // Poor steps, and the last ones, go on until they have cost what a new Hessian does.
    const isRenewed =
      !(decrement < GOOD_STEP * last && decrement > enough) && ++debt * COLUMNS_A_GRADIENT > problem.design.width;
    if (isRenewed) {
      solve = hessianSolver(problem, curvature);
      direction = solve(gradient);
      debt = 0;
    }
    last = dot(direction, gradient);
    if (last < (isRenewed ? enough : enough * tolerance)) return { theta: plus(theta, -1, direction), solve };
    // The loss is convex, so its slope tells how far a step has overshot.
    let [length, next] = [1, gradient];
    for (; length > 1e-12; length /= 2) {
      next = gradientAt(problem, plus(theta, -length, direction), curvature);
      if (dot(direction, next) > -last / 2) break;
    }
    solve = updated(
      solve,
      direction.map((value) => -length * value),
      plus(next, -1, gradient),
    );
    [theta, gradient] = [plus(theta, -length, direction), next];
  }
  throw new Error(`Logistic regression did not converge in ${MOST_STEPS} steps. Scale the inputs, or lower C.`);
}

/** It also writes each row's `curvature` there. */
function gradientAt(
  { design, rows, rowWeight, penalty }: Problem,
  theta: Float64Array,
  curvature: Float64Array,
): Float64Array {
  const { vector, target, width } = design;
  design.combine(theta, rows);
  for (let row = 0; row < rows; row++) {
    const probability = sigmoid(vector[row]);
    vector[row] = rowWeight[row] * (probability - target[row]);
    curvature[row] = rowWeight[row] * probability * (1 - probability);
  }
  return design.dots(rows).map((slope, at) => slope + (at < width - 1 ? penalty * theta[at] : 0));
}

function hessianSolver({ design, rows, penalty }: Problem, curvature: Float64Array): Solve {
  const { vector, width } = design;
  vector.set(curvature);
  const hessian = new Dense(width, width);
  design.gram(rows).forEach((entries, i) => {
    for (let j = 0; j < i; j++) hessian.set(i, j, entries[j]).set(j, i, entries[j]);
    // The nudge keeps it positive definite where columns repeat and the penalty is lost in rounding.
    hessian.set(i, i, entries[i] * (1 + 1e-12) + (i < width - 1 ? penalty : 0) + Number.MIN_VALUE);
  });
  const factor = new CholeskyDecomposition(hessian);
  return (gradient) => new Float64Array(factor.solve(Dense.columnVector([...gradient])).to1DArray());
}

/** The solver that also knows how much the gradient has changed over this step. */
function updated(solve: Solve, step: Float64Array, change: Float64Array): Solve {
  const bend = dot(step, change);
  if (!(bend > 0)) return solve;
  return (gradient) => {
    const along = dot(step, gradient) / bend;
    const rest = solve(plus(gradient, -along, change));
    return plus(rest, along - dot(change, rest) / bend, step);
  };
}

const plus = (a: Float64Array, times: number, b: Float64Array): Float64Array =>
  a.map((value, at) => value + times * b[at]);
