import { Random, sum } from "@pdmbench/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { nearestNeighbours, withMemory } from "./index.js";

function bruteForce(reference, queries, k) {
  return queries.flatMap((query) => {
    const distances = reference.map((row) => sum(row.map((value, column) => (value - query[column]) ** 2)));
    return [...distances.keys()].sort((a, b) => distances[a] - distances[b] || a - b).slice(0, k);
  });
}

it("equals a brute-force search in f64, with ties and with gaps too fine for f32", () => {
  const sizes = fc.tuple(fc.constantFrom(1, 15, 17, 300, 2100), fc.constantFrom(1, 70), fc.integer({ min: 1, max: 6 }));
  fc.assert(
    fc.property(
      fc.nat(),
      sizes,
      fc.integer({ min: 1, max: 20 }),
      fc.constantFrom(0, 1e-9, 1),
      (seed, [rows, count, columns], wanted, jitter) => {
        const random = new Random(seed);
        const draw = (length) =>
          Array.from({ length }, () =>
            Array.from({ length: columns }, () => 1000 * random.below(3) + jitter * random.normal()),
          );
        const [reference, queries, k] = [draw(rows), draw(count), Math.min(wanted, rows)];
        expect([...nearestNeighbours(reference, queries, k)]).toEqual(bruteForce(reference, queries, k));
      },
    ),
  );
});

it.each([
  [1, 1],
  [1e-9, 1],
  [1, 1e12],
  [1, 1e25],
])("equals it on 40 columns, with gaps of %d within clusters and outliers at %d", (jitter, far) => {
  const random = new Random(2);
  const draw = (length) =>
    Array.from({ length }, (_, row) =>
      Array.from(
        { length: 40 },
        (_, column) => 1000 * ((row * column) % 3) + (row === 7 ? far : jitter) * random.normal(),
      ),
    );
  const [reference, queries] = [draw(900), draw(30)];
  for (const rows of [reference, reference.slice(8)])
    expect([...nearestNeighbours(rows, queries, 9)]).toEqual(bruteForce(rows, queries, 9));
});

it("refuses too many neighbours, and rows of another width", () => {
  expect(() => nearestNeighbours([[1]], [[1]], 2)).toThrow("Cannot find 2 neighbours among 1 rows");
  expect(() => nearestNeighbours([[1]], [[1, 2]], 1)).toThrow("2 columns");
});

it("refuses more working memory than WebAssembly can address", () => {
  expect(() => withMemory({ huge: [Float64Array, 2 ** 30] }, () => {})).toThrow("4 GiB is the limit");
});
