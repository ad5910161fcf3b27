import { mean, minimizer, Random } from "@pdmbench/core";
import { optimizerChecks } from "@pdmbench/testkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { registry } from "../apps/bench/dist/registry.js";

const space = {
  real: { low: -3, high: 7 },
  log: { low: 1e-4, high: 10, log: true },
  whole: { low: 1, high: 50, log: true, integer: true },
  choice: ["a", "b", [1, 2]],
};
const bowl = ({ real, log, whole, choice }) =>
  (real - 4) ** 2 + (Math.log10(log) + 2) ** 2 + Math.log(whole / 7) ** 2 + Number(choice !== "b");

describe.each(registry.optimizers)("$name", (optimizer) => {
  const minimize = minimizer(optimizer);

  it.each(Object.entries(optimizerChecks(optimizer)))("%s", (_, check) => check());

  it("keeps to the space and the budget by itself, whatever it is told", () => {
    const score = fc.constantFrom(0, 1, -5, 1e9, Number.NEGATIVE_INFINITY);
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 6, max: 24 }), fc.infiniteStream(score), (seed, budget, scores) => {
        const search = optimizer.start(space, optimizer.options.parse({}), { budget, random: new Random(seed) });
        let asked = 0;
        for (let batch = search.ask(); batch.length > 0; batch = search.ask()) {
          asked += batch.length;
          for (const candidate of batch) {
            for (const name of ["real", "log", "whole"])
              expect(candidate[name] >= space[name].low && candidate[name] <= space[name].high).toBe(true);
            expect(Number.isInteger(candidate.whole) && space.choice.includes(candidate.choice)).toBe(true);
          }
          search.tell(batch.map(() => scores.next().value));
        }
        expect(asked).toBe(search.size ?? budget);
        expect(asked).toBeLessThanOrEqual(budget);
      }),
      { numRuns: 20 },
    );
  });

  it("repeats itself for a seed", async () => {
    expect(await minimize(bowl, space, { seed: 3, budget: 20 })).toEqual(
      await minimize(bowl, space, { seed: 3, budget: 20 }),
    );
  });

  it("records a candidate that throws or gives NaN as failed, and never chooses it", async () => {
    const broken = (params) => {
      if (params.choice === "a") throw new Error("no a");
      return params.real > 2 ? Number.NaN : bowl(params);
    };
    const { params, value, trials } = await minimize(broken, space, { budget: 40 });
    expect(params.choice !== "a" && params.real <= 2).toBe(true);
    expect(value).toBe(Math.min(...trials.flatMap((trial) => trial.value ?? [])));
    for (const trial of trials) expect("error" in trial).toBe(trial.params.choice === "a" || trial.params.real > 2);
  });

  it("fails with the first cause when every candidate fails", async () => {
    let calls = 0;
    await expect(minimize(() => Promise.reject(new Error(`cause ${++calls}.`)), space, { budget: 12 })).rejects.toThrow(
      "cause 1.",
    );
  });
});

it.each(["gwo", "bayes", "pso", "tpe"])("%s does better than random search on a shifted bowl", async (name) => {
  const meanOf = async (wanted) => {
    const minimize = minimizer(registry.optimizers.find((optimizer) => optimizer.name === wanted));
    const values = [];
    for (let seed = 0; seed < 10; seed++) values.push((await minimize(bowl, space, { seed, budget: 60 })).value);
    return mean(values);
  };
  expect(await meanOf(name)).toBeLessThan(await meanOf("random"));
});
