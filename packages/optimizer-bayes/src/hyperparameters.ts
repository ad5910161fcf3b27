import { clamp, dot } from "@pdmbench/core";
import { GaussianProcess, gap, type Kernel, type Point, reach } from "./gaussian-process.js";

const STEPS = 20;
// Normal priors on the log lengths and the log noise keep a handful of points from giving wild values.
const LENGTH = { mean: Math.log(0.5), spread: 1, least: Math.log(0.01), most: Math.log(100) };
const NOISE = { mean: Math.log(1e-5), spread: 5, least: Math.log(1e-11), most: 0 };

/** The log length of each dimension, then the log noise. */
export type LogParameters = readonly number[];

const priorOf = (at: number, ordered: readonly boolean[]): typeof LENGTH => (at < ordered.length ? LENGTH : NOISE);

export function priorParameters(ordered: readonly boolean[]): LogParameters {
  return [...ordered.map(() => LENGTH.mean), NOISE.mean];
}

export function kernelOf(parameters: LogParameters, ordered: readonly boolean[]): Kernel {
  return {
    ordered,
    precisions: Float64Array.from(ordered, (_, at) => Math.exp(-2 * parameters[at])),
    noise: Math.exp(parameters[ordered.length]),
  };
}

/**
 * The gradient of the log marginal likelihood by the log parameters, with the signal's variance s² at its best:
 * ½ tr((α αᵀ / s² - K⁻¹) ∂K), where α = K⁻¹ y (Rasmussen and Williams 2006, equation 5.9).
 */
export function likelihoodGradient(kernel: Kernel, points: readonly Point[], values: readonly number[]): number[] {
  const process = new GaussianProcess(kernel, points, values);
  const { factor, whitened } = process;
  const n = points.length;
  // The columns of L⁻¹.
  const inverse = points.map((_, column) => {
    const solved = new Float64Array(n);
    for (let i = column; i < n; i++) {
      let rest = +(i === column);
      for (let j = column; j < i; j++) rest -= factor[i][j] * solved[j];
      solved[i] = rest / factor[i][i];
    }
    return solved;
  });
  const alpha = inverse.map((column) => dot(column, whitened));
  const amplitude = process.amplitude();
  const dimensions = kernel.ordered.length;
  const gradient = new Array<number>(dimensions + 1).fill(0);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let weight = (alpha[i] * alpha[j]) / amplitude;
      for (let k = i; k < n; k++) weight -= inverse[i][k] * inverse[j][k];
      if (i === j) gradient[dimensions] += (weight * kernel.noise) / 2;
      const r = reach(kernel, points[i], points[j]);
      const slope = weight * (5 / 3) * (1 + r) * Math.exp(-r);
      for (let at = 0; at < dimensions; at++) gradient[at] += slope * gap(kernel, points[i], points[j], at);
    }
  }
  return gradient;
}

/** Climbs towards the most probable parameters by Rprop (Riedmiller and Braun 1993), which needs only signs. */
export function fitParameters(
  start: LogParameters,
  ordered: readonly boolean[],
  points: readonly Point[],
  values: readonly number[],
): LogParameters {
  let parameters = start;
  const strides = start.map(() => 0.2);
  const lastSigns = start.map(() => 0);
  for (let step = 0; step < STEPS && Math.max(...strides) > 0.03; step++) {
    const gradient = likelihoodGradient(kernelOf(parameters, ordered), points, values);
    parameters = parameters.map((value, at) => {
      const { mean, spread, least, most } = priorOf(at, ordered);
      const sign = Math.sign(gradient[at] - (value - mean) / spread ** 2) || 0;
      const next = clamp(value + sign * strides[at], least, most);
      strides[at] = sign * lastSigns[at] < 0 || next === value ? strides[at] / 2 : Math.min(strides[at] * 1.2, 1);
      lastSigns[at] = sign;
      return next;
    });
  }
  return parameters;
}
