import type { SuiteInput } from "@pdmbench/study";

/** Table 6 of Özcan (2026), whom `all13` cites. The regressor and its grid are ours. */
export const rulSearch: SuiteInput = {
  name: "rul-search",
  description: "Grid against Bayesian search for a random forest that predicts RUL (Özcan 2026)",
  datasets: ["FD001"],
  objective: "rul",
  seed: 42,
  folds: 5,
  scaler: "min-max",
  variants: [{ name: "grid" }, { name: "bayes", optimizer: { name: "bayes" }, budget: 27 }],
  metric: "mse",
  models: [
    {
      name: "random-forest",
      params: { features: 1 },
      grid: { trees: [50, 100, 200], depth: [6, 10, 14], minLeaf: [1, 5, 20] },
      space: {
        trees: { low: 50, high: 200, integer: true },
        depth: { low: 6, high: 14, integer: true },
        minLeaf: { low: 1, high: 20, integer: true },
      },
    },
  ],
  comparisons: [{ family: "search", variants: ["bayes", "grid"] }],
  reported: {
    source: "Özcan (2026)",
    dataset: "FD001",
    horizon: 30,
    tables: [
      {
        title:
          "Table 6: each search's least MSE. Its text does not give the grid, and its times are from another machine",
        columns: ["cv", "seconds"],
        rows: [
          { model: "random-forest", variant: "grid", figures: [1759.61, 7.99] },
          { model: "random-forest", variant: "bayes", figures: [1794.59, 99.55] },
        ],
      },
    ],
  },
};
