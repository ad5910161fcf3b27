import { Random, sum, toExamples, toInputs } from "@pdmbench/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectClose, table, training } from "../../../test/reference.js";
import { applyScaling, checkFolds, fitScaling, smote, stratifiedFolds } from "./index.js";

describe.each(["min-max", "z-score"])("%s scaling", (name) => {
  it("equals scikit-learn's on new rows", () => {
    expectClose(
      applyScaling(fitScaling(name, training), toInputs(table.rows.slice(400, 420))).values,
      table.scaled[name],
      1e-12,
    );
  });

  it("makes a constant column 0, though its mean is not exact in floating point", () => {
    const scaling = fitScaling(name, toInputs(new Array(1001).fill([518.67])));
    expect([...applyScaling(scaling, toInputs([[518.67], [600]])).values]).toEqual([0, 0]);
  });
});

describe("SMOTE", () => {
  const resample = (seed, options = {}) => smote.resample(training, smote.options.parse(options), new Random(seed));
  const rowOf = ({ values, columns }, row) => [...values.subarray(row * columns, (row + 1) * columns)];
  const distance = (a, b) => Math.hypot(...a.map((value, column) => value - b[column]));

  it("keeps the given rows, and evens the classes with rows that are marked as synthetic", () => {
    const grown = resample(1);
    expect(sum(grown.target) * 2).toBe(grown.rows);
    expect(grown.values.subarray(0, training.values.length)).toEqual(training.values);
    expect(grown.unit.every((unit, row) => unit < 0 === row >= training.rows)).toBe(true);
  });

  it("puts each new row between a failure and one of its k nearest failures", () => {
    const failures = table.rows.filter((_, row) => training.target[row] === 1);
    const segments = failures.flatMap((a) =>
      failures
        .toSorted((x, y) => distance(a, x) - distance(a, y))
        .slice(1, 4)
        .map((b) => [a, b]),
    );
    const grown = resample(1, { k: 3 });
    const shares = Array.from({ length: grown.rows - training.rows }, (_, at) => {
      const point = rowOf(grown, training.rows + at);
      const [a, b] = segments.find(([a, b]) => distance(a, point) + distance(point, b) - distance(a, b) < 1e-12);
      return distance(a, point) / distance(a, b);
    });
    expect(Math.min(...shares)).toBeGreaterThan(0);
    expect(sum(shares) / shares.length).toBeCloseTo(0.5, 1);
  });

  it("is fixed by its seed", () => {
    expect(resample(1)).toEqual(resample(1));
    expect(resample(1).values).not.toEqual(resample(2).values);
  });

  it("refuses a class too small for k", () => {
    const few = toExamples([[1], [2], [3]], [0, 0, 1]);
    expect(() => smote.resample(few, { k: 5, ratio: 1 }, new Random(1))).toThrow("needs more than 5 rows");
  });
});

describe("stratified folds", () => {
  const fleetOf = (engines) => ({
    unit: Int32Array.from(engines.flatMap(([healthy, failing], unit) => new Array(healthy + failing).fill(unit))),
    target: Float64Array.from(
      engines.flatMap(([healthy, failing]) => [...new Array(healthy).fill(0), ...new Array(failing).fill(1)]),
    ),
  });

  it("place every engine once and both classes in each fold, whenever enough engines have them", () => {
    const engine = fc
      .tuple(fc.nat(30), fc.constantFrom(0, 0, 1, 9))
      .filter(([healthy, failing]) => healthy + failing > 0);
    fc.assert(
      fc.property(
        fc.array(engine, { maxLength: 30, size: "max" }),
        fc.integer({ min: 2, max: 5 }),
        fc.nat(),
        (engines, count, seed) => {
          const split = () => stratifiedFolds(fleetOf(engines), count, new Random(seed));
          if ([0, 1].some((label) => engines.filter((rows) => rows[label] > 0).length < count))
            return void expect(split).toThrow(/too few|has no/);
          const folds = split();
          expect([...folds.keys()]).toEqual([...engines.keys()]);
          for (let fold = 1; fold <= count; fold++) {
            for (const label of [0, 1])
              expect(engines.some((rows, unit) => folds.get(unit) === fold && rows[label] > 0)).toBe(true);
          }
        },
      ),
      { numRuns: 300 },
    );
  });

  it("share out a fleet like NASA's to within an engine, and differ by seed", () => {
    const random = new Random(1);
    const fleet = fleetOf(Array.from({ length: 100 }, () => [100 + random.below(200), 31]));
    const [first, second] = [1, 2].map((seed) => [...stratifiedFolds(fleet, 5, new Random(seed)).values()]);
    for (const fold of [1, 2, 3, 4, 5])
      expect(Math.abs(first.filter((other) => other === fold).length - 20)).toBeLessThanOrEqual(1);
    expect(first.filter((fold, unit) => fold !== second[unit]).length).toBeGreaterThan(60);
  });

  it.each([
    [
      [
        [0, 1],
        [1, 2],
      ],
      "unit 2 is in no fold",
    ],
    [
      [
        [0, 1],
        [1, 2],
        [2, 2],
        [9, 1],
      ],
      "unit 9, which is not a training engine",
    ],
    [
      [
        [0, 1],
        [1, 1],
        [2, 1],
      ],
      "All engines are in one fold",
    ],
    [
      [
        [0, 1],
        [1, 3],
        [2, 3],
      ],
      "Fold 2 is empty",
    ],
    [
      [
        [0, 1],
        [1, 1],
        [2, 2],
      ],
      "Fold 2 has no failure rows",
    ],
  ])("are refused as %j", (folds, message) => {
    expect(() =>
      checkFolds(
        fleetOf([
          [2, 1],
          [2, 1],
          [2, 0],
        ]),
        new Map(folds),
      ),
    ).toThrow(message);
  });
});
