import { along, coordinatesOf, modelKind, singleBatch } from "@pdmbench/core";
import { expect, it } from "vitest";
import { checkClassifier, checkOptimizer } from "./index.js";

const anything = { safeParse: (data) => ({ success: true, data }) };

/** Asks for one point at a time, at the share of each axis that `draw` gives. */
const walker = (draw, extra = 0) => ({
  name: "walker",
  options: anything,
  start(space, _, { budget, random }) {
    const { axes, candidate } = coordinatesOf(space);
    const told = [];
    return {
      ask: () => (told.length < budget + extra ? [candidate(axes.map((axis) => along(axis, draw(random, told))))] : []),
      tell: (scores) => told.push(...scores),
    };
  },
});

it("passes a sound optimizer", () =>
  expect(checkOptimizer(walker((random) => random.uniform()))).resolves.toBe(undefined));

let shared = null;
it.each([
  ["keeps to the space", { ...walker(), start: (space) => singleBatch([{ ...space }]) }],
  ["keeps to the budget", walker(() => 0.5, 1)],
  ["repeats itself for a seed", walker(Math.random)],
  ["goes on when trials fail", walker((_, told) => 0 * (told.at(-1) ?? 0))],
  [
    "resumes when its scores are replayed",
    walker((random, told) => {
      if (told.length === 0) shared = random;
      return shared.uniform();
    }),
  ],
])("catches an optimizer for which it is false that it %s", (claim, optimizer) =>
  expect(checkOptimizer(optimizer)).rejects.toThrow(`- ${claim}`),
);

const kindOf = (score) => modelKind("shift", score);
const kind = kindOf(({ shift }, { values, columns }) =>
  values.filter((_, at) => at % columns === 0).map((x) => x + shift),
);
const sound = {
  name: "shift",
  implementation: "test",
  scale: "margin",
  params: anything,
  space: {},
  fit: async ({ columns }, _, random) => kind.create({ columns, shift: random.uniform() }),
  load: kind.load,
};
const peeking = kindOf((_, { rows }) => new Float64Array(rows).map((_, row) => rows - row));

it("passes a sound classifier", () => expect(checkClassifier(sound)).resolves.toBe(undefined));

it.each([
  ["gives each row a finite score on its scale", { scale: "probability" }],
  ["repeats itself for a seed", { fit: async ({ columns }) => kind.create({ columns, shift: Math.random() }) }],
  [
    "leaves its inputs unchanged",
    { fit: (training, ...rest) => training.values.sort() && sound.fit(training, ...rest) },
  ],
  ["scores the same after saving and loading", { load: async () => kind.create({ columns: 4, shift: 0 }) }],
  ["scores a row without the rows that come later", { fit: async ({ columns }) => peeking.create({ columns }) }],
  ["scores many candidates", { scoreMany: async (_, { rows }) => [new Float64Array(rows)] }],
])("catches a classifier for which it is false that it %s", (claim, flaw) =>
  expect(checkClassifier({ ...sound, ...flaw })).rejects.toThrow(`- ${claim}`),
);
