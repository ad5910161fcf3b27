import type { SuiteInput } from "@pdmbench/study";

const classWeight = { low: 0.25, high: 16, log: true };
const minLeaf = { low: 1, high: 500, log: true, integer: true };
const rate = { low: 0.03, high: 1, log: true };

/** Every registered optimizer on twelve problems that are cheap to score: four subsets, and three small models. */
export const optimizers: SuiteInput = {
  name: "optimizers",
  description: "Every optimizer at an equal budget, judged by the held-out F1 of what it chose",
  datasets: ["all"],
  seed: 42,
  runs: 3,
  folds: 3,
  scaler: "none",
  optimizers: "all",
  budget: 30,
  metric: "f1",
  models: [
    { name: "decision-tree", space: { depth: { low: 2, high: 20, integer: true }, minLeaf, classWeight } },
    {
      name: "lightgbm",
      params: { rounds: 15 },
      space: { rate, leaves: { low: 4, high: 64, log: true, integer: true }, minLeaf, classWeight },
    },
    {
      name: "gradient-boosting",
      params: { rounds: 10 },
      space: { rate, depth: { low: 2, high: 8, integer: true }, minLeaf },
    },
  ],
  comparisons: [{ family: "optimizers", over: "problems", metrics: ["f1"] }],
};
