import { expect, it } from "vitest";
import { toInputs, windowWriter } from "./index.js";

it("ends each window at its row, and repeats an engine's first cycle in place of another engine's", () => {
  const out = new Float32Array(9);
  windowWriter(toInputs([[1], [2], [3], [4], [5], [6]], [1, 1, 1, 1, 2, 2]), 3)([0, 3, 5], 3, out);
  expect([...out]).toEqual([1, 2, 5, 1, 3, 5, 1, 4, 6]);
});
