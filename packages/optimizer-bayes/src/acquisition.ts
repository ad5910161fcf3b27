import { clamp, type Random } from "@pdmbench/core";
import erfc from "@stdlib/math-base-special-erfc";
import type { Point } from "./gaussian-process.js";

/** E max(f - best, 0) for a normal f (Jones, Schonlau and Welch 1998). */
export function expectedImprovement(mean: number, deviation: number, best: number): number {
  if (deviation === 0) return Math.max(mean - best, 0);
  const z = (mean - best) / deviation;
  return deviation * ((z * erfc(-z / Math.SQRT2)) / 2 + Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI));
}

const SCATTERED = 500;
const NEARBY = 100;
const CLIMBERS = 3;
const CLIMB_STEPS = 100;

/**
 * The point of the unit cube with the greatest worth that it finds: the best of a scatter and of points near
 * `incumbent`, each then improved by a (1+1) evolution strategy. A worth of -Infinity rules a point out.
 */
export function maximise(worthOf: (point: Point) => number, incumbent: Point, random: Random): Point | undefined {
  const near = (point: Point, stride: number): Point =>
    point.map((value) => clamp(value + stride * random.normal(), 0, 1));
  const starts = Array.from({ length: SCATTERED + NEARBY }, (_, index) => {
    const stride = index < SCATTERED ? 0.1 : 10 ** (-0.5 - 3 * random.uniform());
    const point = index < SCATTERED ? incumbent.map(() => random.uniform()) : near(incumbent, stride);
    return { point, stride, worth: worthOf(point) };
  }).filter(({ worth }) => worth > Number.NEGATIVE_INFINITY);
  const byWorth = (a: { worth: number }, b: { worth: number }): number => b.worth - a.worth;
  const climbers = starts.sort(byWorth).slice(0, CLIMBERS);
  for (const climber of climbers) {
    for (let step = 0; step < CLIMB_STEPS; step++) {
      const point = near(climber.point, climber.stride);
      const worth = worthOf(point);
      // The stride holds steady when one step in five succeeds.
      climber.stride *= worth > climber.worth ? 1.5 : 1.5 ** -0.25;
      if (worth > climber.worth) Object.assign(climber, { point, worth });
    }
  }
  return climbers.sort(byWorth)[0]?.point;
}
