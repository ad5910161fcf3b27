import { describe, expect, it } from "vitest";
import { expectClose, fixture } from "../../../test/reference.js";
import { classificationMetric, classificationMetrics, metricNames, rulMetrics, weightedMetrics } from "./index.js";

describe.each(fixture("metrics"))("with $name", (stored) => {
  it("equals scikit-learn on every metric", () => {
    expect(Object.keys(stored.expected)).toEqual(metricNames);
    expectClose(classificationMetrics(stored), stored.expected, 1e-9);
    expectClose(
      metricNames.map((name) => classificationMetric(stored, name)),
      Object.values(stored.expected),
      1e-9,
    );
  });

  it("gives for weighted groups what scikit-learn gives for repeated rows", () => {
    expectClose(weightedMetrics(stored, stored.groups, stored.weights.length)(stored.weights), stored.weighted, 1e-9);
  });
});

it.each([
  { label: [], score: [], predicted: [] },
  { label: [0, 1], score: [0.5], predicted: [0, 1] },
  { label: [0, 2], score: [0, 1], predicted: [0, 1] },
  { label: [0, 1], score: [0, Number.NaN], predicted: [0, 1] },
])("refuses %j", (scored) => {
  expect(() => classificationMetrics(scored)).toThrow(/label/);
});

it("gives scikit-learn's MSE, and punishes a late RUL more than an early one", () => {
  const { rul, expected, mse } = fixture("classifiers").regression;
  expectClose(rulMetrics({ rul: rul.slice(400), score: expected }), { mse, rmse: Math.sqrt(mse) }, 1e-9);
  expect(rulMetrics({ rul: [20, 50, 7], score: [30, 37, 7] }).nasa_score).toBeCloseTo(2 * (Math.E - 1), 12);
});
