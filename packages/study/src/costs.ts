import { mean, sum } from "@pdmbench/core";
import type { Arm } from "./arms.js";
import type { PlannedDataset } from "./plan.js";

/** Rough seconds for one fit on this share of the training rows. They order the tasks and measure progress. */
export function fitCost(
  { classifier, pipeline }: Arm,
  { record, train }: PlannedDataset,
  params: unknown,
  share = 1,
): number {
  const { rows, failures } = record.train;
  const resampled = pipeline.resampler ? 2 * Math.max(failures, rows - failures) : rows;
  return 0.005 + (classifier.cost?.({ rows: resampled * share, columns: train.columns }, params) ?? 1);
}

/** For these candidates on one of so many folds. */
export function foldCost(arm: Arm, dataset: PlannedDataset, params: readonly unknown[], folds: number): number {
  const costs = params.map((chosen) => fitCost(arm, dataset, chosen, 1 - 1 / folds));
  // Candidates that are scored together share about half of their work.
  return sum(costs) / (costs.length > 1 && arm.classifier.scoreMany ? 2 : 1);
}

/** For the refit, before the search has chosen. */
export function refitCost(arm: Arm, dataset: PlannedDataset): number {
  return mean(arm.candidates.map((params) => fitCost(arm, dataset, params)));
}

export function armCost(arm: Arm, dataset: PlannedDataset, folds: number): number {
  return folds * foldCost(arm, dataset, arm.candidates, folds) + refitCost(arm, dataset);
}
