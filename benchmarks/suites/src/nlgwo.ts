import type { SuiteInput } from "@pdmbench/study";

type Variant = NonNullable<SuiteInput["variants"]>[number];

function pack(decay: string, wolves: number, iterations: number, runs?: number): Variant {
  const optimizer = { name: "gwo", options: { decay, wolves, iterations }, quick: { wolves: 3, iterations: 1 } };
  return { name: `${decay}-${wolves}x${iterations}`, optimizer, runs };
}

const ablation = [
  pack("linear", 15, 25),
  pack("gaussian", 15, 25),
  pack("sigmoid", 15, 25, 1),
  pack("logarithmic", 15, 25, 1),
  pack("exponential", 15, 25, 1),
];
const searches = [...ablation, pack("gaussian", 20, 35)];
const training = { window: 10, rate: 3e-3, decay: "cosine", batch: 128, epochs: 10 };
const overSeeds = {
  over: "seeds",
  metrics: ["f1", "accuracy", "precision", "recall", "specificity", "roc_auc", "mcc", "kappa"],
} satisfies Partial<NonNullable<SuiteInput["comparisons"]>[number]>;

/** "Support Vector Machine Based on Non-Linear Grey Wolf Optimizer for Maintenance Prediction". */
export const nlgwo: SuiteInput = {
  name: "nlgwo",
  description: "An SVM tuned by grey wolf optimizers with five decays, beside an LSTM and a 1-D CNN",
  datasets: ["FD001"],
  nasaInputs: [2, 3, 4, 7, 8, 9, 11, 12, 13, 14, 15, 17, 20, 21].map((sensor) => `s${sensor}`),
  horizon: 30,
  seed: 42,
  runs: 10,
  holdout: { by: "rows", share: 0.2 },
  folds: 3,
  scaler: "z-score",
  variants: [...searches, { name: "plain" }],
  metric: "f1",
  models: [
    {
      name: "svm",
      space: { C: { low: 0.1, high: 1000, log: true }, gamma: { low: 1e-4, high: 10, log: true } },
      variants: searches.map(({ name }) => name),
    },
    { name: "lstm", params: { ...training, hidden: 64 }, variants: ["plain"] },
    { name: "cnn", params: { ...training, layers: 2, filters: 32, width: 3 }, variants: ["plain"] },
  ],
  comparisons: [
    { family: "ablation", ...overSeeds, variants: ablation.map(({ name }) => name) },
    { family: "main", ...overSeeds, variants: ["gaussian-20x35", "linear-15x25"] },
    {
      family: "equal-budget",
      ...overSeeds,
      variants: ["gaussian-15x25", "linear-15x25"],
      question: "Does Gaussian decay beat linear at an equal budget?",
    },
  ],
  reported: {
    source: "The NL-GWO paper",
    dataset: "FD001",
    horizon: 30,
    tables: [
      {
        title: "Table 3: the ablation",
        runs: 1,
        columns: ["accuracy", "f1", "roc_auc", "mcc", "fpr"],
        rows: [
          { model: "svm", variant: "linear-15x25", figures: [0.9587, 0.8325, 0.9865, 0.8091, 0.0251] },
          { model: "svm", variant: "gaussian-15x25", figures: [0.9593, 0.8345, 0.9865, 0.8114, 0.0244] },
          { model: "svm", variant: "sigmoid-15x25", figures: [0.9589, 0.8329, 0.9867, 0.8096, 0.0246] },
          { model: "svm", variant: "logarithmic-15x25", figures: [0.9597, 0.8353, 0.9869, 0.8124, 0.0235] },
          { model: "svm", variant: "exponential-15x25", figures: [0.9574, 0.8265, 0.9863, 0.8023, 0.0255] },
        ],
      },
      {
        title: "Table 6: the main result and the deep baselines",
        columns: ["accuracy", "precision", "recall", "specificity", "f1", "roc_auc", "mcc"],
        rows: [
          { model: "svm", variant: "linear-15x25", figures: [0.9198, 0.7234, 0.7946, 0.9384, 0.8229, 0.9672, 0.74] },
          { model: "svm", variant: "gaussian-20x35", figures: [0.9498, 0.8171, 0.8339, 0.9704, 0.8307, 0.9816, 0.8] },
          { model: "lstm", variant: "plain", figures: [0.9419, 0.8078, 0.7387, 0.973, 0.7717, 0.9751, 0.7394] },
          { model: "cnn", variant: "plain", figures: [0.9314, 0.6861, 0.8919, 0.9374, 0.7756, 0.9815, 0.7447] },
        ],
      },
    ],
  },
};
