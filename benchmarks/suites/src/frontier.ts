import type { SuiteInput } from "@pdmbench/study";

const training = { rate: 3e-3, decay: "cosine", batch: 256, epochs: 20 };

/** One recipe for every subset and fleet. It was chosen on the training engines' out-of-fold scores alone. */
export const frontier: SuiteInput = {
  name: "frontier",
  description: "A calibrated blend on causal trend features, with RUL, its interval and alarms",
  datasets: ["FD001"],
  scaler: "z-score",
  alarms: { k: 3, n: 5 },
  models: [
    {
      name: "blend",
      classifier: "logistic-regression",
      params: { C: 0.03 },
      features: {},
      members: [
        { classifier: "logistic-regression", params: { C: 0.3 } },
        { classifier: "mlp", params: { ...training, hidden: [64, 32], alpha: 0.75 } },
        { classifier: "mlp", params: { ...training, hidden: [128, 64, 32], alpha: 0.5 }, cap: 5 / 3 },
        { classifier: "mlp", params: { ...training, hidden: [64, 32], alpha: 1 }, cap: 125 / 30 },
      ],
    },
    {
      name: "age-only",
      baseline: true,
      classifier: "logistic-regression",
      features: { components: 0 },
      members: [
        { classifier: "logistic-regression" },
        { classifier: "decision-tree", params: { depth: 4 }, cap: 125 / 30 },
      ],
    },
  ],
};
