import { describe, expect, it } from "vitest";
import { expectClose, fixture } from "../../../test/reference.js";
import { classificationMetrics, metricNames, weightedMetrics } from "./index.js";

describe.each(fixture("metrics"))("with $name", (stored) => {
  it("equals scikit-learn on every metric", () => {
    expect(Object.keys(stored.expected)).toEqual(metricNames);
    expectClose(classificationMetrics(stored), stored.expected, 1e-9);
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
