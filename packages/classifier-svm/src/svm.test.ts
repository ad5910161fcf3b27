import { fit, Random, sum, toExamples, toInputs } from "@pdmbench/core";
import { pointsOf, project, rbfFrameOf } from "@pdmbench/kernels";
import fc from "fast-check";
import { expect, it } from "vitest";
import { casesOf, expectClose, scoresFor } from "../../../test/reference.js";
import { bulkError, bulkValues } from "./bulk.js";
import { decisionValues, inOneFrame } from "./decision.js";
import { svm } from "./index.js";
import { solve } from "./solver.js";
import { solveSet } from "./working-set.js";

it.each(casesOf(svm))("gives scikit-learn's margins, to the solver's tolerance, with $name", async (stored) => {
  expectClose(await scoresFor(svm, stored), stored.expected, 3e-3);
});

function cloud(rows, seed, step = 1e-6) {
  const random = new Random(seed);
  const points = Array.from({ length: rows }, () => [0, 0, 0].map(() => Math.round(random.normal() / step) * step));
  const labels = points.map(([a, b], row) => (row < 2 ? row : Number(a + (b * b) / 3 + random.normal() / 4 > 1.3)));
  return { points, examples: toExamples(points, labels) };
}

async function expectOptimal(examples, C, gamma) {
  const bound = examples.target.map((label) => C * (2 * label - 1));
  const solution = await solve(examples, bound, gamma);
  const values = decisionValues(solution.machine, examples);
  expect(sum(solution.beta) / C).toBeCloseTo(0, 9);
  const allowed = 1e-3;
  const violations = solution.beta.filter((beta, row) => {
    const [share, margin] = [beta / bound[row], values[row] * Math.sign(bound[row])];
    return share < 0 || share > 1 || (share < 1 && margin < 1 - allowed) || (share > 0 && margin > 1 + allowed);
  });
  expect(violations.length).toBe(0);
}

it("meets the KKT conditions on small problems, with repeated and contradicting rows", async () => {
  const problem = fc.tuple(fc.integer({ min: 2, max: 150 }), fc.nat(), fc.constantFrom(1e-6, 1));
  await fc.assert(
    fc.asyncProperty(
      problem,
      fc.constantFrom(0.01, 1, 100),
      fc.constantFrom(0.001, 0.3, 50),
      async (shape, C, gamma) => {
        await expectOptimal(cloud(...shape).examples, C, gamma);
      },
    ),
  );
});

it.each([
  [0.1, 0.001],
  [1, 0.3],
  [100, 0.1],
  [10, 20],
])("meets them on every row of a problem that it narrows, with C %d and gamma %d", async (C, gamma) => {
  await expectOptimal(cloud(5003, 1).examples, C, gamma);
});

it.each([0.05, 2000])("scores by the RBF formula far from the origin, with gamma %d", (gamma) => {
  const support = cloud(40, 2).points.map((point) => point.map((value) => 9000 + value));
  const queries = support.map((point) => point.map((value) => value + 0.01));
  const coefficients = Float64Array.from(support, (_, at) => (at % 2 ? 1 : -1));
  const kernel = (a, b) => Math.exp(-gamma * sum(a.map((value, at) => (value - b[at]) ** 2)));
  const expected = queries.map(
    (query) => 0.5 + sum(support.map((point, at) => coefficients[at] * kernel(point, query))),
  );
  expectClose(
    decisionValues(
      { ...toInputs(support), coefficients, bias: 0.5, frame: rbfFrameOf(toInputs(support), gamma) },
      toInputs(queries),
    ),
    expected,
    2e-5,
  );
});

it("counts a column that was constant in training and is not when scoring", async () => {
  const model = await fit(
    svm,
    toExamples(
      [
        [-1, 5],
        [1, 5],
      ],
      [0, 1],
    ),
    { C: 100, gamma: 1 },
  );
  expectClose(
    await model.score(
      toInputs([
        [1, 5],
        [1, 6],
      ]),
    ),
    [1, Math.exp(-1)],
    1e-5,
  );
});

it.each([
  [0.3, 0.5],
  [1000, 0.001],
  [300, 0.3],
  [3, 20],
])("has bulk values far within their error bound, with C %d and gamma %d", async (C, gamma) => {
  const { examples } = cloud(9001, 3);
  const { machine } = await solve(
    examples,
    examples.target.map((label) => C * (2 * label - 1)),
    gamma,
  );
  const [bulk, own] = [await bulkValues(machine, examples), decisionValues(machine, examples)];
  expect(bulk).not.toEqual(own);
  expectClose(bulk, own, bulkError(inOneFrame(machine, examples)[0]) / 50);
});

it("says so when it does not converge, and returns no solution", () => {
  const { examples } = cloud(500, 1);
  const gradient = examples.target.map((label) => 2 * label - 1);
  const variables = { bound: gradient.map((sign) => 1e6 * sign), beta: new Float64Array(500), gradient };
  const points = pointsOf(examples, project(rbfFrameOf(examples, 0.1), examples));
  expect(() => solveSet(points, variables, { mostSteps: 100 })).toThrow("did not converge");
});
