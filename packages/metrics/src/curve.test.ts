import fc from "fast-check";
import { expect, it } from "vitest";
import { classificationMetrics, thresholdCurve } from "./index.js";

it("has the ROC-AUC as the area under its points, ties and all", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), fc.nat(5))), (drawn) => {
      const rows = [[0, 2], [1, 3], ...drawn];
      const [label, score] = [0, 1].map((column) => rows.map((row) => row[column]));
      const points = thresholdCurve(label, score).map(({ tp, fp, fn, tn }) => [fp / (fp + tn), tp / (tp + fn)]);
      const area = points.reduce((total, [x, y], at) => {
        const [fromX, fromY] = points[at - 1] ?? [0, 0];
        return total + ((x - fromX) * (y + fromY)) / 2;
      }, 0);
      expect(area).toBeCloseTo(classificationMetrics({ label, score, predicted: label }).roc_auc, 12);
    }),
  );
});
