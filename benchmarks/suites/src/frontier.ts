import type { SuiteInput } from "@pdmbench/study";

const training = { rate: 3e-3, decay: "cosine", batch: 256, epochs: 20 };
// Caps are in horizons: at the usual 30 cycles, these are 50 and 125.
const [NEAR, FAR] = [50 / 30, 125 / 30];
const failure = { classifier: "mlp", params: { ...training, hidden: [64, 32], alpha: 0.75 } };
const nearRul = { classifier: "mlp", params: { ...training, hidden: [128, 64, 32], alpha: 0.5 }, cap: NEAR };
const farRul = { classifier: "mlp", params: { ...training, hidden: [64, 32], alpha: 1 }, cap: FAR };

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
      params: { C: 0.003 },
      features: {},
      // Members that are alike start from other weights, and their errors partly cancel.
      members: [failure, nearRul, nearRul, nearRul, farRul, farRul],
    },
    {
      name: "age-only",
      baseline: true,
      classifier: "logistic-regression",
      features: { components: 0 },
      members: [{ classifier: "logistic-regression" }, { classifier: "decision-tree", params: { depth: 4 }, cap: FAR }],
    },
  ],
};
