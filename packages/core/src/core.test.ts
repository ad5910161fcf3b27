import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeState, encodeState, findByName, mean, Random, range, toExamples, toInputs } from "./index.js";

describe("Random", () => {
  it("is fixed by its names, whatever its parent has drawn", () => {
    const used = new Random(1);
    used.uniform();
    expect(used.derive("a").uniform()).toBe(new Random(1, "a").uniform());
    expect(
      new Set(
        [
          [1, 23],
          [12, 3],
          [1, "23"],
        ].map((names) => new Random(...names).uniform()),
      ).size,
    ).toBe(3);
  });

  it("draws normals with the standard moments", () => {
    const random = new Random(1);
    const draws = Array.from({ length: 200_000 }, () => random.normal());
    expect(mean(draws)).toBeCloseTo(0, 1);
    expect(mean(draws.map((value) => value ** 2))).toBeCloseTo(1, 1);
    expect(mean(draws.map((value) => Number(value > 1.959964)))).toBeCloseTo(0.025, 2);
  });

  it("gives each order of three items equally often", () => {
    const random = new Random(1);
    const orders = Array.from({ length: 60_000 }, () => random.shuffle(range(3)).join(""));
    expect(new Set(orders).size).toBe(6);
    for (const order of new Set(orders))
      expect(mean(orders.map((other) => Number(other === order)))).toBeCloseTo(1 / 6, 2);
  });
});

it("stores typed arrays and views of them exactly", () => {
  fc.assert(
    fc.property(fc.float64Array(), fc.int32Array(), fc.float32Array(), (doubles, integers, floats) => {
      const state = { doubles: doubles.subarray(1), nested: [{ integers, floats }] };
      expect(decodeState("kind", encodeState("kind", state))).toEqual(state);
    }),
  );
});

it("refuses stored bytes of another kind, or cut short", () => {
  const bytes = encodeState("svm", { values: new Float64Array(4) });
  expect(() => decodeState("knn", bytes)).toThrow('not a saved "knn" (it holds "svm")');
  expect(() => decodeState("svm", bytes.subarray(0, 30))).toThrow('not a saved "svm"');
});

it.each([
  [[[1], [2, 3]], [0, 1], "Row 1 has 2 values"],
  [[[1], [Number.NaN]], [0, 1], "Row 1, column 0 is not a finite number"],
  [[[null], [1]], [0, 1], "Row 0, column 0 is not a finite number"],
  [[[1], [2]], [0], "1 labels for 2 rows"],
  [[[1], [2]], [-1, 1], "Labels are 0 or 1"],
  [[[1], [2]], [1, 1], "both 0 and 1"],
])("refuses the rows %j with the labels %j", (rows, labels, message) => {
  expect(() => toExamples(rows, labels)).toThrow(message);
});

it("numbers each unit's cycles, and refuses units whose rows are scattered", () => {
  expect([...toInputs([[0], [0], [0]], [7, 7, 2]).cycle]).toEqual([1, 2, 1]);
  expect(() => toInputs([[0], [0], [0]], [7, 2, 7])).toThrow("unit 7 appears again");
});

it("finds a name in any letter case, and suggests only a near one", () => {
  const items = [{ name: "lightgbm" }, { name: "logistic-regression" }];
  expect(findByName("model", "LightGBM", items)).toBe(items[0]);
  expect(() => findByName("model", "litegbm", items)).toThrow('Did you mean "lightgbm"?');
  expect(() => findByName("model", "logistic", items)).toThrow('Did you mean "logistic-regression"?');
  expect(() => findByName("model", "zzz", items)).toThrow('Unknown model "zzz". Known:');
});
