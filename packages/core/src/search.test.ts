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
  expect(best.params).toBe(batches[0][1]);
  expect(search.told).toEqual([
    [Number.NEGATIVE_INFINITY, 2],
    [2, 1],
  ]);
  expect(trials.map(({ iteration }) => iteration)).toEqual([0, 0, 1, 1]);
});

it("fails with the first cause when every candidate fails", async () => {
  await expect(driveSearch(scripted([[{ error: "first" }, { error: "second" }]]), evaluate)).rejects.toThrow("first");
});

it("evaluates a repeated candidate once, and stops at the budget whatever the optimizer asks", async () => {
  const evaluated = [];
  const counting = (batch) => {
    evaluated.push(...batch.map(({ score }) => score));
    return evaluate(batch);
  };
  const { trials } = await driveSearch(
    scripted(
      [
        [1, 1, 2],
        [2, 3, 4],
      ].map((batch) => batch.map((score) => ({ score }))),
    ),
    counting,
    5,
  );
  expect(trials.map(({ score }) => score)).toEqual([1, 1, 2, 2, 3]);
  expect(evaluated).toEqual([1, 2, 3]);
});
