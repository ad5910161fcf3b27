import { fit, linearMargins, Random, sum, toExamples } from "@pdmbench/core";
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

it.each([1e-3, 1, 1e4])(
  "reaches it from a sample's start and old Hessians too, on 60 columns that nearly repeat, with C %d",
  async (C) => {
    const random = new Random(1);
    const rows = Array.from({ length: 5001 }, () => {
      const common = random.normal();
      return Array.from({ length: 60 }, (_, column) => common + random.normal() / (1 + 20 * column));
    });
    const examples = toExamples(
      rows,
      rows.map(([a, b]) => Number(3 * a - b + random.normal() > 2)),
    );
    const model = await fit(logisticRegression, examples, { C });
    const errors = (await model.score(examples)).map((probability, row) => probability - examples.target[row]);
    const gradient = model
      .structure()
      .weights.map((weight, column) => sum(errors.map((error, row) => error * rows[row][column])) + weight / C);
    expectClose([...gradient, sum(errors)], new Array(61).fill(0), 1e-6);
  },
);
