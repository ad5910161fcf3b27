import { expect, it } from "vitest";
import { verdict } from "./verdict.js";

const arm = (model, f1, fields = {}) => ({
  model,
  variant: "plain",
  scope: "all-cycles",
  best_variant: true,
  figures: { f1, recall: 0.8, precision: 0.75, accuracy: 0.9 },
  ...fields,
});
const baseline = arm("always-healthy", 0, { best_variant: false });
const test = (a, b, delta, p_adjusted, fields = {}) => ({
  family: "models",
  metric: "f1",
  blocks: "test-engines",
  test: "bootstrap",
  n: 50,
  note: "",
  a: `${a}.plain`,
  b: `${b}.plain`,
  delta,
  p_adjusted,
  ...fields,
});

const suite = { objective: "failure", horizon: 30 };

it("names the best of the compared variants, and those that cannot be told from it", () => {
  const arms = [
    arm("a", 0.6),
    arm("b", 0.8),
    arm("c", 0.79),
    arm("a", 0.9, { variant: "smote", best_variant: false }),
    baseline,
  ];
  const [headline, bootstrap] = verdict(arms, [test("a", "b", -0.2, 0.01), test("b", "c", 0.01, 0.6)], suite);
  expect(headline).toMatch(/^b \(plain\) has the best F1 .* 0.800\. It catches 80% .* 25% of its alarms are false/);
  expect(bootstrap).toContain("50 test engines, c cannot be told from b; b is ahead of a.");
});

it("says so when Wilcoxon-Holm puts another model ahead, or has too few blocks", () => {
  const tests = [
    test("a", "b", 0.1, 0.01, { blocks: "engines", test: "wilcoxon" }),
    test("a", "b", 0.1, 0.06, { blocks: "folds", test: "wilcoxon", note: "With 5 folds." }),
  ];
  const [, engines, folds] = verdict([arm("a", 0.6), arm("b", 0.8), baseline], tests, suite);
  expect(engines).toContain("a is ahead of b");
  expect(folds).toContain("too few blocks. With 5 folds.");
});

it("ranks nothing where the test engines have no failures", () => {
  expect(verdict([arm("a", 0, { figures: { f1: 0, recall: Number.NaN } }), baseline], [], suite)).toEqual([
    expect.stringContaining("F1 cannot rank"),
  ]);
});
