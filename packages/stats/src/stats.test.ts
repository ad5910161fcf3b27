import { mean, Random, sum } from "@pdmbench/core";
import { describe, expect, it } from "vitest";
import { expectClose, fixture } from "../../../test/reference.js";
import {
  drawResamples,
  effectLabel,
  friedman,
  holm,
  pairedBootstrap,
  pairedT,
  percentileInterval,
  wilcoxon,
} from "./index.js";

const stored = fixture("statistics");

it.each(stored.wilcoxon)("matches scipy's Wilcoxon test with $name", ({ a, b, expected }) => {
  const result = wilcoxon(a, b);
  expectClose(result, expected, 1e-9);
  expect(result.p / expected.p).toBeCloseTo(1, 9);
});

it("finds nothing where no pair differs by more than rounding", () => {
  expect(wilcoxon([0.1 + 0.2, 1], [0.3, 1])).toMatchObject({ statistic: 0, p: 1, effect: 0 });
});

it.each(stored.friedman)("matches scipy's Friedman test with $name", ({ arms, expected, ranks }) => {
  expectClose(friedman(arms), expected, 1e-9);
  expectClose(friedman(arms).meanRanks, ranks, 1e-9);
});

it.each(stored.holm)("matches statsmodels' Holm adjustment (%#)", ({ p, expected }) => {
  expectClose(holm(p), expected, 1e-9);
});

it.each(stored.percentiles)("matches numpy's percentiles (%#)", ({ values, expected }) => {
  expectClose(percentileInterval(values), expected, 1e-9);
});

it("labels effects at Cohen's thresholds", () => {
  expect([0.29, 0.3, 0.49, 0.5].map(effectLabel)).toEqual(["small", "medium", "medium", "large"]);
});

it("refuses scores that do not pair up or are not numbers", () => {
  expect(() => wilcoxon([1, 2], [1])).toThrow(/one length/);
  expect(() => wilcoxon([1, Number.NaN], [0, 0])).toThrow(/finite/);
  expect(() => friedman([[1], [2]])).toThrow(/three or more/);
  expect(() => holm([0.1, 2])).toThrow(/from 0 to 1/);
});

describe("the paired bootstrap", () => {
  /** All pairs of arms whose true means are `shifts`, over 100 units with an effect that the arms share. */
  function compare(shifts, resamples, random) {
    const shared = Array.from({ length: 100 }, () => 5 * random.normal());
    const draws = drawResamples(100, resamples, random);
    const arms = shifts.map((shift) => {
      const scores = shared.map((effect) => effect + shift + random.normal());
      const replicates = draws.map((counts) => sum(scores.map((score, unit) => score * counts[unit])) / 100);
      return { scores, value: mean(scores), replicates };
    });
    return { arms, results: pairedBootstrap(arms.flatMap((a, at) => arms.slice(at + 1).map((b) => [a, b]))) };
  }

  it("gives one pair the normal interval of its differences' standard error", () => {
    const { arms, results } = compare([0, 0], 20_000, new Random(1));
    const differences = arms[0].scores.map((score, unit) => score - arms[1].scores[unit]);
    const standardError = Math.sqrt(mean(differences.map((value) => (value - mean(differences)) ** 2)) / 100);
    expect((results[0].high - results[0].low) / (2 * 1.96 * standardError)).toBeCloseTo(1, 1);
  });

  it("errs on any of ten equal pairs about one time in twenty", () => {
    const errs = Array.from({ length: 400 }, (_, seed) =>
      compare([0, 0, 0, 0, 0], 200, new Random(seed)).results.some(({ pAdjusted }) => pAdjusted < 0.05),
    );
    expect(mean(errs.map(Number))).toBeGreaterThan(0.02);
    expect(mean(errs.map(Number))).toBeLessThan(0.09);
  });

  it("leaves 0 out of an interval exactly when the adjusted p is below 0.05", () => {
    const results = Array.from(
      { length: 60 },
      (_, seed) => compare([0, 0.3, 0.4, 0.7], 198 + (seed % 3), new Random(seed)).results,
    ).flat();
    expect(new Set(results.map(({ pAdjusted }) => pAdjusted < 0.05)).size).toBe(2);
    for (const { low, high, p, pAdjusted } of results) {
      expect(low > 0 || high < 0).toBe(pAdjusted < 0.05);
      expect(pAdjusted).toBeGreaterThanOrEqual(p);
    }
  });

  it("cannot tell an arm from itself", () => {
    const [arm] = compare([0, 0], 200, new Random(1)).arms;
    expect(pairedBootstrap([[arm, { ...arm }]])).toEqual([
      { delta: 0, statistic: 0, p: 1, pAdjusted: 1, low: 0, high: 0 },
    ]);
  });
});

it.each(stored.paired)(
  "matches scipy's paired t-test, and the corrected one by its formula (%#)",
  ({ a, b, expected, corrected }) => {
    expectClose(pairedT(a, b), expected, 1e-9);
    expectClose(pairedT(a, b, 1 / 4), corrected, 1e-9);
  },
);

it("gives a t-test of equal scores p = 1, and of one constant gap p = 0", () => {
  expect([pairedT([1, 2], [1, 2]).p, pairedT([2, 3], [1, 2]).p]).toEqual([1, 0]);
});
