import type { Candidate, Json } from "@pdmbench/core";
import { type Agreement, asGood, everyValue, onAverage } from "./agreement.js";

/** A model that is timed through both the API and the command. `benchmarks/peers/models.py` has its peers. */
export interface TimedModel {
  readonly classifier: string;
  readonly reach: number;
  readonly agreement: Agreement;
  /** For so many training rows. */
  params?(rows: number): Candidate;
  /** With it, even of one value, the scoring is timed along with the fits. */
  readonly grid?: readonly [parameter: string, values: readonly Json[]];
}

const fixed = (classifier: string, reach: number, agreement: Agreement, params: Candidate = {}): TimedModel => ({
  classifier,
  reach,
  agreement,
  params: () => params,
});

// After one epoch on FD004, an LSTM's ROC-AUC is anywhere from 0.65 to 0.88 on either side, by the seed.
const LEAST_EPOCHS = 3;

/** It trains for as many epochs as it takes to see so many rows. */
const network = (classifier: string, rowsSeen: number, params: Candidate = {}): TimedModel => ({
  classifier,
  reach: 1.5,
  agreement: asGood(0.05),
  params: (rows) => ({ ...params, epochs: Math.max(LEAST_EPOCHS, Math.ceil(rowsSeen / rows)) }),
});

const withGrid = (
  classifier: string,
  agreement: Agreement,
  parameter: string,
  one: Json,
  all: Json[],
): Record<string, TimedModel> => ({
  [classifier]: { classifier, agreement, reach: 1, grid: [parameter, [one]] },
  [`${classifier}-grid`]: { classifier, agreement, reach: 2, grid: [parameter, all] },
});

export const models: Readonly<Record<string, TimedModel>> = {
  "svm-fit": fixed("svm", 2, everyValue(0.02), { C: 10, gamma: 0.1 }),
  "boosted-trees": fixed("lightgbm", 1, asGood(0.02)),
  "oblivious-trees": fixed("catboost", 1, asGood(0.02), { rounds: 100, rate: 0.1 }),
  "decision-tree": fixed("decision-tree", 3, asGood(0.03), { depth: 8, minLeaf: 20 }),
  "random-forest": fixed("random-forest", 3, asGood(0.02), { depth: 16 }),
  gru: network("gru", 20_000),
  lstm: network("lstm", 20_000),
  cnn: network("cnn", 20_000, { filters: 64 }),
  mlp: network("mlp", 200_000, { hidden: [128, 64], alpha: 0, rate: 3e-3, decay: "cosine", batch: 128 }),
  ...withGrid("knn", onAverage(1e-4), "k", 5, [5, 15, 31, 63]),
  ...withGrid("logistic-regression", onAverage(0.01), "C", 1, [0.1, 1, 10, 100]),
  ...withGrid("naive-bayes", everyValue(1e-6), "varianceSmoothing", 1e-9, [1e-9, 1e-3]),
};
