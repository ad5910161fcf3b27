import { availableParallelism, totalmem } from "node:os";
import { greatest, groupBy, sum } from "@pdmbench/core";
import { classifiersOf } from "./arms.js";
import { jobCost } from "./costs.js";
import { cpuQuota } from "./cpu-quota.js";
import type { Job, Plan } from "./plan.js";

// A worker's runtime, its cache of prepared rows, and some copies of the training rows.
const WORKER_BYTES = 500e6;
const COPIES = 6;

function workerBytes({ arm, split: { train } }: Job): number {
  const shape = { rows: train.rows * (arm.pipeline.resampler ? 1.7 : 1), columns: train.columns };
  const own = classifiersOf(arm).map((each) => each.memory?.(shape) ?? 0);
  return WORKER_BYTES + COPIES * 8 * shape.rows * shape.columns + Math.max(...own);
}

/** For each model whose cost grows faster than the rows: roughly the workers' seconds, and the bytes that one needs. */
export function costlyModels({ jobs }: Plan): { model: string; seconds: number; bytes: number }[] {
  const costly = jobs.filter(({ arm }) => classifiersOf(arm).some(({ memory }) => memory));
  return Array.from(
    groupBy(costly, ({ arm }) => arm.model),
    ([model, own]) => ({
      model,
      seconds: sum(own.map(jobCost)),
      bytes: greatest(own.map(workerBytes)),
    }),
  );
}

/** One for each core that may be used, or as many as fit in the memory that may be. */
export function defaultWorkers(
  plan?: Plan,
  memory = Math.min(process.constrainedMemory() || totalmem(), totalmem()),
): number {
  const each = plan?.jobs.length ? greatest(plan.jobs.map(workerBytes)) : 2 * WORKER_BYTES;
  return Math.max(1, Math.min(availableParallelism(), cpuQuota(), Math.floor((memory - WORKER_BYTES) / each)));
}
