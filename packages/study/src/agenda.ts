import { digestOf, groupBy } from "@pdmbench/core";
import { armKeys, isExplained, isIntact, type Manifest, readRecord } from "@pdmbench/run-folder";
import { armKeyOf } from "./arm-identity.js";
import type { ImportedArm } from "./outsiders.js";
import type { Job, Plan } from "./plan.js";
import { bestVariant } from "./variants.js";

/** One model on one dataset and seed, with what is left to do for it. */
export interface Item {
  /** Any of its jobs, done or not. */
  readonly model: Job;
  readonly jobs: readonly (Job & { readonly identity: string })[];
  readonly isToExplain: boolean;
}

export interface Agenda {
  readonly items: readonly Item[];
  readonly imported: readonly ImportedArm[];
}

/** The record of the model's best variant in the folder, which an earlier command may have left. */
export async function bestRecord(
  folder: string,
  manifest: Manifest,
  { arm, split }: Job,
): ReturnType<typeof readRecord> {
  const keys = armKeys(manifest, split.dataset, split.seed).filter(({ model }) => model === arm.model);
  const records = (await Promise.all(keys.map((key) => readRecord(folder, key)))).filter(
    (record) => record !== undefined,
  );
  return records.length > 0 ? bestVariant(records) : undefined;
}

/** What the folder does not hold yet, whole and from the same data, parameters and code. */
export async function agendaOf(
  plan: Plan,
  folder: string,
  manifest: Manifest,
  identify: (job: Job) => string,
  explain: boolean,
): Promise<Agenda> {
  const items: Item[] = [];
  for (const variants of groupBy(plan.jobs, ({ arm, split }) =>
    JSON.stringify([split.dataset, split.seed, arm.model]),
  ).values()) {
    const jobs = [];
    for (const job of variants) {
      const identity = identify(job);
      if (!(await isIntact(folder, armKeyOf(job), identity))) jobs.push({ ...job, identity });
    }
    const [model] = variants;
    const best = jobs.length === 0 && (await bestRecord(folder, manifest, model));
    const isToExplain = explain && model.split.seed === plan.seeds[0] && !(best && isExplained(folder, best));
    if (jobs.length > 0 || isToExplain) items.push({ model, jobs, isToExplain });
  }
  const imported = [];
  for (const { finished, modelFile } of plan.imported) {
    const identity = digestOf([finished.implementation, finished.predictions, modelFile]);
    if (!(await isIntact(folder, finished, identity)))
      imported.push({ finished: { ...finished, identity }, modelFile });
  }
  return { items, imported };
}
