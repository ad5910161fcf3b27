import { expect, it } from "vitest";
import { grid } from "./index.js";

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
