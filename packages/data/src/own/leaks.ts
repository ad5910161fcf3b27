import { unitSpans } from "@pdmbench/core";
import { classificationMetric } from "@pdmbench/metrics";
import { type Fleet, label } from "../fleet.js";

/** An honest sensor of C-MAPSS reaches 0.97. */
const SUSPECT_AUC = 0.999;

type Span = readonly [from: number, to: number];

export interface Leaks {
  /** The inputs whose form gives them away, each with why. */
  readonly certain: ReadonlyMap<string, string>;
  /** Those that only predict the label too well, each with its ROC-AUC. */
  readonly suspect: ReadonlyMap<string, number>;
}

/** Finds the varying inputs that tell of the label, rather than of the engine. */
export function findLeaks(fleet: Fleet, horizon: number): Leaks {
  const { rows, columns, names, cycle, rul, isRunning } = fleet;
  const spans = unitSpans(fleet.unit);
  // A survivor's RUL and life are unknown.
  const failed = spans.filter(([from]) => !isRunning?.[from]);
  const { target } = label(fleet, horizon);
  const certain = new Map<string, string>();
  const suspect = new Map<string, number>();
  const values = new Float64Array(rows);
  names.forEach((name, column) => {
    for (let row = 0; row < rows; row++) values[row] = fleet.values[row * columns + column];
    if (isSteady(values, [0, rows])) return;
    if (isLine(values, cycle, spans)) certain.set(name, "it is a straight line in the cycle within each engine");
    else if (followsRul(values, rul, failed)) certain.set(name, "it is a function of the RUL alone");
    else if (followsLife(values, failed, (row) => cycle[row] + rul[row]))
      certain.set(name, "it follows the engine's total life");
    else if (mostStrength(values, target) >= SUSPECT_AUC) {
      const auc = strength(values, target);
      if (auc >= SUSPECT_AUC) suspect.set(name, auc);
    }
  });
  return { certain, suspect };
}

/** The ROC-AUC of the values, or of their negation if that is higher. */
function strength(score: Float64Array, target: Float64Array): number {
  return 0.5 + Math.abs(classificationMetric({ label: target, score, predicted: target }, "roc_auc") - 0.5);
}

/**
 * A bound on `strength` that needs no sort. Around any cut, each failure below it and healthy row above it are a pair
 * in the wrong order, and likewise for the negation. The cut is halfway between the classes' means.
 */
function mostStrength(score: Float64Array, target: Float64Array): number {
  const [counts, sums, below, above] = Array.from({ length: 4 }, () => [0, 0]);
  for (let row = 0; row < score.length; row++) {
    counts[target[row]]++;
    sums[target[row]] += score[row];
  }
  const cut = (sums[0] / counts[0] + sums[1] / counts[1]) / 2;
  for (let row = 0; row < score.length; row++) {
    below[target[row]] += Number(score[row] < cut);
    above[target[row]] += Number(score[row] > cut);
  }
  return 1 - Math.min(below[1] * above[0], below[0] * above[1]) / (counts[0] * counts[1]);
}

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.abs(a);

function isSteady(values: Float64Array, [from, to]: Span): boolean {
  for (let row = from + 1; row < to; row++) if (!isSame(values[row], values[from])) return false;
  return true;
}

/** Within each engine it never turns, and keeps to the line between its ends as closely as its rounding allows. */
function isLine(values: Float64Array, cycle: Int32Array, spans: readonly Span[]): boolean {
  let mostSteps = 0;
  for (const [from, to] of spans) {
    const slope = (values[to - 1] - values[from]) / (cycle[to - 1] - cycle[from]) || 0;
    let [least, steps, error] = [Number.POSITIVE_INFINITY, 0, 0];
    for (let row = from + 1; row < to; row++) {
      const step = values[row] - values[row - 1];
      error = Math.max(error, Math.abs(values[row] - values[from] - slope * (cycle[row] - cycle[from])));
      if (step === 0) continue;
      if (step * slope <= 0) return false;
      least = Math.min(least, Math.abs(step));
      steps++;
    }
    if (error > 1.01 * least) return false;
    mostSteps = Math.max(mostSteps, steps);
  }
  // A single step is a flag that comes on, as an honest warning light does.
  return mostSteps >= 3;
}

function followsRul(values: Float64Array, rul: Int32Array, failed: readonly Span[]): boolean {
  const byRul = new Map<number, number>();
  let repeats = 0;
  for (const [from, to] of failed) {
    for (let row = from; row < to; row++) {
      const known = byRul.get(rul[row]);
      if (known === undefined) byRul.set(rul[row], values[row]);
      else if (isSame(known, values[row])) repeats++;
      else return false;
    }
  }
  return repeats > 0;
}

function followsLife(values: Float64Array, failed: readonly Span[], lifeAt: (row: number) => number): boolean {
  if (!failed.every((span) => isSteady(values, span))) return false;
  return [1, -1].some((sign) => {
    const lasts = failed
      .map(([, to]) => to - 1)
      .sort((a, b) => lifeAt(a) - lifeAt(b) || sign * (values[a] - values[b]));
    return lasts.every((row, at) => at === 0 || sign * (values[row] - values[lasts[at - 1]]) >= 0);
  });
}
