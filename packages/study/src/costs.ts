import { mean, sum } from "@pdmbench/core";
import type { Member } from "./arms.js";
import type { Job } from "./plan.js";

// Rough seconds, which order the tasks and measure progress.

function fitCost({ arm, split }: Job, params: unknown, share: number, classifier = arm.classifier): number {
  const { rows } = split.train;
  const columns = arm.pipeline.features ? 8 * arm.pipeline.features.components + 2 : split.train.columns;
  // Evening the classes nearly doubles the rows.
  const resampled = rows * share * (arm.pipeline.resampler ? 1.7 : 1);
  return 0.005 + (classifier.cost?.({ rows: resampled, columns }, params) ?? 1);
}

/** For these candidates on one fold. */
export function foldCost(job: Job, params: readonly unknown[]): number {
  const costs = params.map((chosen) => fitCost(job, chosen, 1 - 1 / job.split.folds.length));
  // A grid's candidates share about half of their work.
  const isShared = costs.length > 1 && job.arm.classifier.scoreMany && job.arm.variant.record.searches === "grid";
  return sum(costs) / (isShared ? 2 : 1);
}

/** For the refit, before the search has chosen. */
export function refitCost(job: Job): number {
  return mean(job.arm.sample.map((params) => fitCost(job, params, 1)));
}

export function memberCost(job: Job, { classifier, params }: Member): number {
  return fitCost(job, params, 1, classifier);
}

export function jobCost(job: Job): number {
  const { sample, size, members } = job.arm;
  if (members) return (job.split.folds.length + 1) * sum(members.map((member) => memberCost(job, member)));
  return (job.split.folds.length * foldCost(job, sample) * size) / sample.length + refitCost(job);
}
