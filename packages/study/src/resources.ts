import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { groupBy, sum } from "@pdmbench/core";
import { jobCost } from "./costs.js";
import type { Job, Plan } from "./plan.js";

// A worker's runtime, its cache of prepared rows, and some copies of the training rows.
const WORKER_BYTES = 500e6;
const COPIES = 6;

function workerBytes({ arm: { classifier, members = [], pipeline }, split: { train } }: Job): number {
  const shape = { rows: train.rows * (pipeline.resampler ? 1.7 : 1), columns: train.columns };
  const own = [classifier, ...members.map((member) => member.classifier)].map((each) => each.memory?.(shape) ?? 0);
  return WORKER_BYTES + COPIES * 8 * shape.rows * shape.columns + Math.max(...own);
}

/** For each model whose cost grows faster than the rows: roughly the workers' seconds, and the bytes that one needs. */
export function costlyModels({ jobs }: Plan): { model: string; seconds: number; bytes: number }[] {
  const costly = jobs.filter(({ arm }) => [arm, ...(arm.members ?? [])].some(({ classifier }) => classifier.memory));
  return Array.from(
    groupBy(costly, ({ arm }) => arm.model),
    ([model, own]) => ({
      model,
      seconds: sum(own.map(jobCost)),
      bytes: own.reduce((most, job) => Math.max(most, workerBytes(job)), 0),
    }),
  );
}

/** The cores that a control group allows this process, of which Node 20 knows nothing. */
export function cpuQuota(read = (path: string): string => readFileSync(path, "utf8")): number {
  const textOf = (path: string): string => {
    try {
      return read(path).trim();
    } catch {
      return "";
    }
  };
  const own = textOf("/proc/self/cgroup")
    .match(/^0::(.*)$/m)?.[1]
    .split("/") ?? [""];
  const limits = [
    ...own.map((_, depth) => textOf(`/sys/fs/cgroup${own.slice(0, depth + 1).join("/")}/cpu.max`).split(" ")),
    ["quota", "period"].map((part) => textOf(`/sys/fs/cgroup/cpu/cpu.cfs_${part}_us`)),
  ];
  return Math.min(
    ...limits.map(([quota, period]) => Math.ceil(Number(quota) / Number(period))).filter((cores) => cores > 0),
  );
}

/** One for each core that may be used, or as many as fit in the memory that may be. */
export function defaultWorkers(
  plan?: Plan,
  memory = Math.min(process.constrainedMemory() || totalmem(), totalmem()),
): number {
  const each = plan?.jobs.reduce((most, job) => Math.max(most, workerBytes(job)), 0) || 2 * WORKER_BYTES;
  return Math.max(1, Math.min(availableParallelism(), cpuQuota(), Math.floor((memory - WORKER_BYTES) / each)));
}
