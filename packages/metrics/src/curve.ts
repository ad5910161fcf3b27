import { sortedOrder, sum } from "@pdmbench/core";
import type { Confusion } from "./confusion.js";

/** What is flagged when the threshold lies just below this score. */
export interface CurvePoint extends Confusion {
  readonly score: number;
}

/**
 * The confusion matrix at each distinct score, from the highest down: the points of the ROC and precision-recall curves.
 *
 * @example thresholdCurve([0, 1, 1], [0.2, 0.9, 0.9])[0] // { score: 0.9, tp: 2, fp: 0, fn: 0, tn: 1 }
 */
export function thresholdCurve(label: ArrayLike<number>, score: ArrayLike<number>): CurvePoint[] {
  const failures = sum(label);
  const order = sortedOrder(score).reverse();
  const points: CurvePoint[] = [];
  let tp = 0;
  order.forEach((row, at) => {
    tp += label[row];
    const fp = at + 1 - tp;
    if (score[row] !== score[order[at + 1]])
      points.push({ score: score[row], tp, fp, fn: failures - tp, tn: label.length - failures - fp });
  });
  return points;
}
