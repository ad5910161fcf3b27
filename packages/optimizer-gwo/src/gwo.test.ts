import { Random } from "@pdmbench/core";
import { describe, expect, it, vi } from "vitest";
import { expectClose } from "../../../test/reference.js";
import { decays, gwo, minimize } from "./index.js";

const line = { x: { low: 0, high: 10 } };
const scripted = (draws) => ({ uniform: () => draws.shift() ?? 0.5 });
const places = (search) => search.ask().map(({ x }) => x);

describe("Algorithm 1, worked by hand", () => {
  // Four wolves start at 1, 4, 6 and 9. With T = 2, a is 1 in the first iteration and 0 in the second.
  function start(moves) {
    const search = gwo.start(
      line,
      { wolves: 4, iterations: 2, decay: "linear" },
      { random: scripted([0.1, 0.4, 0.6, 0.9, ...moves]) },
    );
    expectClose(places(search), [1, 4, 6, 9], 1e-12);
    search.tell([0, 2, 3, 1]); // α = 6, β = 4, δ = 9
    return search;
  }

  it("moves each wolf by its own draws for each leader, and clips it", () => {
    const first = [0.75, 0.25, 0.25, 1, 0.6, 0.5];
    // A = 0.5, C = 0.5: 6 - 0.5 |3 - 1| = 5. A = -0.5, C = 2: 4 + 0.5 |8 - 1| = 7.5. A = 0.2, C = 1: 9 - 0.2 |9 - 1| = 7.4.
    const second = [0, 1, 0, 1, 0, 1];
    // A = -1, C = 2: (6 + 8) + (4 + 4) + (9 + 14) = 45, whose third is beyond the bound. The others draw A = 0.
    expectClose(places(start([...first, ...second])), [(5 + 7.5 + 7.4) / 3, 10, 19 / 3, 19 / 3], 1e-12);
  });

  it("keeps the best distinct positions so far as its leaders, and ends after T iterations", () => {
    const search = start([]);
    search.tell([9, 9, 9, 9]); // All four are at 19/3, which is one leader. 6 and 4 stay.
    expectClose(places(search), new Array(4).fill((19 / 3 + 6 + 4) / 3), 1e-12);
    search.tell([0, 0, 0, 0]);
    expect(search.ask()).toEqual([]);
  });
});

it("decays as each formula says at the start, the middle and the end", () => {
  const expected = {
    linear: [2, 1, 0],
    gaussian: [2, 1.557602, 0.735759],
    sigmoid: [1.986614, 1, 0.013386],
    logarithmic: [2, 0.759771, 0],
    exponential: [2, 0.270671, 0.036631],
  };
  for (const [name, decay] of Object.entries(decays)) expectClose([0, 0.5, 1].map(decay), expected[name], 1e-6);
});

it("takes any function as its decay, and fits the whole of it into a budget", async () => {
  const decay = vi.fn((u) => 2 - u);
  const { trials } = await minimize(({ x }) => x, line, { decay, budget: 20 });
  expect(trials).toHaveLength(20);
  expect(decay.mock.calls.flat()).toEqual([0.25, 0.5, 0.75, 1]);
});

it.each([
  [{}, 390, 15, 390],
  [{}, 60, 6, 60],
  [{}, 6, 3, 6],
  [{ wolves: 7 }, 60, 7, 56],
  [{ iterations: 4 }, 62, 12, 60],
])("with %j and a budget of %d takes %d wolves and asks for %d candidates", (options, budget, wolves, size) => {
  const search = gwo.start(line, gwo.options.parse(options), { budget, random: new Random(1) });
  expect([search.ask().length, search.size]).toEqual([wolves, size]);
});

it.each([
  [line, { wolves: 2 }, "three wolves or more"],
  [line, { budget: 5 }, "3 wolves and 1 iteration need a budget of 6, but it is 5"],
  [line, { wolves: 15, budget: 29 }, "need a budget of 30"],
  [line, { decay: "cubic" }, "one of linear, gaussian"],
  [line, { decay: () => Number.NaN }, "finite number"],
  [{ x: { low: 1, high: 0 } }, {}, "x: The bounds are reversed"],
  [{ x: { low: 0, high: 1, log: true } }, {}, "x: A log range cannot include 0"],
])("refuses %j with %j before any work", async (space, options, message) => {
  const objective = vi.fn();
  await expect(minimize(objective, space, options)).rejects.toThrow(message);
  expect(objective).not.toHaveBeenCalled();
});
