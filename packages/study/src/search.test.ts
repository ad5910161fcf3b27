import { expect, it } from "vitest";
import { driveSearch } from "./search.js";

function scripted(batches) {
  const told = [];
  return { told, ask: () => batches[told.length] ?? [], tell: (scores) => told.push(scores) };
}

const evaluate = async (batch) => batch.map(({ score, error }) => (error ? { error } : { score }));

it("gives a tie to the earlier candidate, and tells the optimizer -Infinity for a failure", async () => {
  const batches = [
    [{ error: "broke" }, { score: 2 }],
    [{ score: 2 }, { score: 1 }],
  ];
  const search = scripted(batches);
  const { best, trials } = await driveSearch(search, evaluate);
  expect(best.candidate).toBe(batches[0][1]);
  expect(search.told).toEqual([
    [Number.NEGATIVE_INFINITY, 2],
    [2, 1],
  ]);
  expect(trials.map(({ iteration }) => iteration)).toEqual([0, 0, 1, 1]);
});

it("fails with the first cause when every candidate fails", async () => {
  await expect(driveSearch(scripted([[{ error: "first" }, { error: "second" }]]), evaluate)).rejects.toThrow("first");
});
