import { type Points, padded, withMemory } from "@pdmbench/kernels";
import quickselect from "quickselect";
import { Dual, dualLayout, type Variables } from "./dual.js";

// A little inside LIBSVM's 0.001, so that its rule also holds for gradients that are computed afresh.
const TOLERANCE = 9e-4;
const MOST_STEPS = 200_000_000;
// A narrowed set is this many times the variables known to matter, and is used only if it is at most this share of all.
const ROOM = 2;
const LARGEST_SHARE = 0.5;
const LEAST_SET = 64;
// A narrowed set is solved only until its violation has shrunk to this share, since the others may disagree.
const EASE = 0.1;

/**
 * Solves the dual over these rows, from the given variables, which it updates. Returns the bias. Whenever few
 * variables are still in play, the steps run on those alone, and on fewer still among them. `isDense` says that most
 * of them will move.
 */
export function solveSet(
  points: Points,
  variables: Variables,
  { isDense = false, mostSteps = MOST_STEPS } = {},
): number {
  return withMemory(dualLayout(points.count, points.dimensions), (memory) => {
    memory.points.set(points.values);
    const dual = new Dual(memory, variables, points.expanded);
    if (isDense) dual.kernelRows.fill();
    let steps = 0;
    const optimise = (size: number, tolerance: number, isNarrowed: boolean): void => {
      for (let mayNarrow = !isNarrowed; ; mayNarrow = true) {
        const { top, bottom } = dual.extremes(size);
        if (top - bottom < tolerance) return;
        if (steps >= mostSteps || Number.isNaN(top - bottom)) {
          throw new Error(`The SVM did not converge in ${steps} steps. Scale the inputs, or lower C.`);
        }
        const inner = mayNarrow ? narrow(dual, size, Math.min(Math.max(dual.bias(size), bottom), top)) : size;
        if (inner < size)
          dual.within(inner, size, () => optimise(inner, Math.max(tolerance, (top - bottom) * EASE), true));
        else steps += 1 + dual.iterate(size, tolerance, Math.max(200, size / 2));
      }
    };
    const size = dual.rows.length;
    optimise(size, TOLERANCE, false);
    dual.rows.forEach((row, place) => {
      if (row >= points.count) return;
      variables.beta[row] = dual.beta[place];
      variables.gradient[row] = dual.gradient[place];
    });
    return dual.bias(size);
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
export function leastFirst(values: Float64Array, count: number): Int32Array {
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
