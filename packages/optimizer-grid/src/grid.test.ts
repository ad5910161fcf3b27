import { Random } from "@pdmbench/core";
import { expect, it } from "vitest";
import { grid, randomSearch } from "./index.js";

it("asks for every combination once, with the last parameter changing fastest", () => {
  const search = grid.start({ a: [1, 2], b: ["x", [3]] }, {}, {});
  expect(search.ask()).toEqual([
    { a: 1, b: "x" },
    { a: 1, b: [3] },
    { a: 2, b: "x" },
    { a: 2, b: [3] },
  ]);
  search.tell([0, 0, 0, 0]);
  expect(search.ask()).toEqual([]);
});

it("asks for the defaults where there is nothing to search", () => {
  expect(grid.start({}, {}, {}).ask()).toEqual([{}]);
});

it("spreads a budget over ranges from end to end, evenly in their own scale", () => {
  const space = { C: { low: 0.1, high: 1000, log: true }, depth: { low: 2, high: 4, integer: true } };
  const asked = grid.start(space, {}, { budget: 16 }).ask();
  expect(asked.filter(({ depth }) => depth === 2).map(({ C }) => C)).toEqual([0.1, 1, 10, 100, 1000]);
  expect(asked).toHaveLength(15);
});

it("draws every integer and choice equally often at random, and a log range by its powers", () => {
  const space = { n: { low: 1, high: 4, integer: true }, kind: ["a", "b"], x: { low: 1, high: 1e4, log: true } };
  const asked = randomSearch.start(space, {}, { budget: 40_000, random: new Random(1) }).ask();
  const share = (test) => asked.filter(test).length / asked.length;
  for (const value of [1, 2, 3, 4]) expect(share(({ n }) => n === value)).toBeCloseTo(0.25, 1);
  expect(share(({ kind }) => kind === "a")).toBeCloseTo(0.5, 1);
  expect(share(({ x }) => x < 10)).toBeCloseTo(0.25, 1);
});
