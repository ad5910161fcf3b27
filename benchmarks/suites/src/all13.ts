import type { SuiteInput } from "@pdmbench/study";

const boosting = { rate: 0.05 };
const rounds = [100, 300];
const recurrent = { window: 30, layers: 1, rate: 3e-3, decay: "cosine", batch: 128, epochs: 10 };

/**
 * H. Özcan (2026), "Predictive maintenance in aircraft engine maintenance using the C-MAPSS dataset: performance
 * comparison and evaluation of machine learning classification algorithms", AI EDAM 40, e4,
 * doi:10.1017/S0890060426100249. The grids are ours.
 */
export const all13: SuiteInput = {
  name: "all13",
  description: "13 classifiers with and without SMOTE, compared by Friedman and Wilcoxon-Holm (Özcan 2026)",
  datasets: ["FD001"],
  horizon: 30,
  seed: 42,
  folds: 5,
  scaler: "min-max",
  variants: [{ name: "plain" }, { name: "smote", resampler: { name: "smote", options: { k: 5 } } }],
  metric: "f1",
  models: [
    { name: "logistic-regression", grid: { C: [0.1, 1, 10, 100] } },
    { name: "decision-tree", grid: { depth: [4, 6, 8, 12], minLeaf: [1, 20] } },
    { name: "random-forest", params: { trees: 200 }, grid: { depth: [8, 16], minLeaf: [1, 5] } },
    { name: "svm", grid: { C: [1, 10, 100], gamma: [0.1, 1] } },
    { name: "knn", grid: { k: [5, 15, 31, 63] } },
    { name: "naive-bayes", grid: { varianceSmoothing: [1e-9, 1e-3] } },
    { name: "xgboost", params: boosting, grid: { rounds, depth: [3, 6] } },
    { name: "lightgbm", params: boosting, grid: { rounds, leaves: [15, 31] } },
    { name: "catboost", params: boosting, grid: { rounds, depth: [4, 6] } },
    { name: "gradient-boosting", params: boosting, grid: { rounds, depth: [3, 5] } },
    { name: "mlp", params: { rate: 1e-3, batch: 200, epochs: 30 }, grid: { hidden: [[64], [128, 64]] } },
    { name: "gru", params: recurrent, grid: { hidden: [32, 64] } },
    { name: "lstm", params: recurrent, grid: { hidden: [32, 64] } },
  ],
  comparisons: [
    { family: "smote", variants: ["smote", "plain"] },
    { family: "baselines", models: ["logistic-regression", "svm", "knn", "mlp", "decision-tree", "naive-bayes"] },
  ],
};
