import { columnMoments, type Examples, indicesWhere, type Linear, logLoss, sigmoid, sum } from "@pdmbench/core";
import { CholeskyDecomposition, Matrix as Dense } from "ml-matrix";

const MOST_STEPS = 200;

/**
 * Minimises Σ weight × logloss + penalty ‖w‖² / 2, with a free intercept, by Newton's method with step halving.
 * It works on centred columns, which keeps the Hessian well conditioned and leaves the optimum as it is.
 */
export function minimiseLogLoss(training: Examples, rowWeight: Float64Array, penalty: number): Linear {
  const { rows, target } = training;
  const { mean, variance } = columnMoments(training);
  const varying = indicesWhere(training.columns, (column) => variance[column] > 0);
  // Column by column, and last the intercept's ones.
  const design = Array.from(varying, (column) => {
    const centred = new Float64Array(rows);
    for (let row = 0; row < rows; row++) centred[row] = training.values[row * training.columns + column] - mean[column];
    return centred;
  }).concat(new Float64Array(rows).fill(1));
  const penalties = design.map((_, index) => (index < varying.length ? penalty : 0));

  const evaluate = (theta: number[]): { theta: number[]; margins: Float64Array; loss: number } => {
    const margins = new Float64Array(rows);
    let loss = 0;
    design.forEach((column, index) => {
      const weight = theta[index];
      for (let row = 0; row < rows; row++) margins[row] += weight * column[row];
      loss += (penalties[index] * weight * weight) / 2;
    });
    for (let row = 0; row < rows; row++) loss += rowWeight[row] * logLoss(margins[row], target[row]);
    return { theta, margins, loss };
  };

  const failures = dot(rowWeight, target);
  let point = evaluate([...Array.from(varying, () => 0), Math.log(failures / (sum(rowWeight) - failures))]);
  const [residual, curvature, scaled] = [0, 0, 0].map(() => new Float64Array(rows));
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { theta, margins, loss } = point;
    for (let row = 0; row < rows; row++) {
      const probability = sigmoid(margins[row]);
      residual[row] = rowWeight[row] * (probability - target[row]);
      curvature[row] = rowWeight[row] * probability * (1 - probability);
    }
    const gradient = design.map((column, index) => dot(column, residual) + penalties[index] * theta[index]);
    const hessian = new Dense(design.length, design.length);
    design.forEach((column, i) => {
      for (let row = 0; row < rows; row++) scaled[row] = curvature[row] * column[row];
      for (let j = 0; j < i; j++) {
        const entry = dot(scaled, design[j]);
        hessian.set(i, j, entry).set(j, i, entry);
      }
      // The nudge keeps it positive definite where columns repeat and the penalty is lost in rounding.
      hessian.set(i, i, dot(scaled, column) * (1 + 1e-12) + penalties[i] + Number.MIN_VALUE);
    });
    const direction = new CholeskyDecomposition(hessian).solve(Dense.columnVector(gradient)).to1DArray();
    const along = (length: number): number[] => theta.map((value, index) => value - length * direction[index]);

    // Newton's decrement: this near, one more full step reaches the limit of f64.
    if (sum(direction.map((value, index) => value * gradient[index])) < 1e-10 * (1 + loss)) {
      const optimum = along(1);
      const weights = new Float64Array(training.columns);
      varying.forEach((column, index) => {
        weights[column] = optimum[index];
      });
      return { weights, intercept: optimum[varying.length] - dot(weights, mean) };
    }
    point = evaluate(along(1));
    for (let length = 0.5; !(point.loss < loss) && length > 1e-12; length /= 2) point = evaluate(along(length));
  }
  throw new Error(`Logistic regression did not converge in ${MOST_STEPS} steps. Scale the inputs, or lower C.`);
}

/** In four running sums, which the processor can advance side by side. */
function dot(a: Float64Array, b: Float64Array): number {
  let [first, second, third, fourth] = [0, 0, 0, 0];
  let at = 0;
  for (; at + 3 < a.length; at += 4) {
    first += a[at] * b[at];
    second += a[at + 1] * b[at + 1];
    third += a[at + 2] * b[at + 2];
    fourth += a[at + 3] * b[at + 3];
  }
  for (; at < a.length; at++) first += a[at] * b[at];
  return first + second + (third + fourth);
}
