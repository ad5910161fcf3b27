import { fit, linearMargins, sum, toExamples } from "@pdmbench/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { casesOf, expectClose, scoresFor, training } from "../../../test/reference.js";
import { withDesign } from "./design.js";
import { knn, logisticRegression, naiveBayes } from "./index.js";
import { minimiseLogLoss } from "./newton.js";

describe.each([logisticRegression, naiveBayes, knn])("$name", (classifier) => {
  it.each(casesOf(classifier))("gives scikit-learn's probabilities with $name", async (stored) => {
    expectClose(await scoresFor(classifier, stored), stored.expected, 1e-9);
  });
});

it("reaches a zero gradient of the penalised log loss, on separable, repeated and unscaled columns too", () => {
  const row = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }), fc.boolean());
  fc.assert(
    fc.property(
      fc.oneof(fc.array(row, { maxLength: 40 }), fc.array(row, { minLength: 300, maxLength: 400 })),
      fc.constantFrom(1e-4, 1, 100),
      (drawn, penalty) => {
        const all = [[-1, 0, false], [1, 0, true], ...drawn];
        const examples = toExamples(
          all.map(([a, b]) => [a, a, 9000 + 50 * b]),
          all.map(([, , label]) => Number(label)),
        );
        const linear = withDesign(examples, (design) =>
          design.linearOf(minimiseLogLoss(design, new Float64Array(examples.rows).fill(1), penalty)),
        );
        const errors = linearMargins(linear, examples).map(
          (margin, at) => 1 / (1 + Math.exp(-margin)) - examples.target[at],
        );
        expect(sum(errors)).toBeCloseTo(0, 7);
        linear.weights.forEach((weight, column) => {
          expect(
            sum(errors.map((error, at) => error * examples.values[at * 3 + column])) + penalty * weight,
          ).toBeCloseTo(0, 4);
        });
      },
    ),
  );
});

it("refuses more neighbours than there are rows", async () => {
  await expect(fit(knn, training, { k: 401 })).rejects.toThrow("k is 401, but there are only 400 training rows");
});
