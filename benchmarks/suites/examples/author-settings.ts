// The larger models that the author's notebook fixes (github.com/hkmtcn/cmapss-binary-failure-classification),
// under all13's folds and scaling. There is no search.
import type { SuiteInput } from "@pdmbench/suites";

const recurrent = {
  layers: 2,
  hidden: 64,
  dropout: 0.3,
  window: 50,
  batch: 32,
  epochs: 50,
  patience: 5,
  rate: 1e-3,
  decay: "none",
};

export default {
  name: "author-settings",
  description: "The larger models of Özcan's notebook",
  models: [
    { name: "random-forest", params: { trees: 500, classWeight: "balanced" } },
    { name: "gradient-boosting", params: { rounds: 300, depth: 7, subsample: 0.8, rate: 0.1 } },
    { name: "lightgbm", params: { rounds: 500, leaves: 31, rate: 0.1 } },
    { name: "catboost", params: { rounds: 500, depth: 6, rate: 0.1 } },
    { name: "gru", params: recurrent },
    { name: "lstm", params: recurrent },
  ],
} satisfies SuiteInput;
