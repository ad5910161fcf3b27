import { randomUUID } from "node:crypto";
import { digestOf } from "@pdmbench/core";
import type { ArmKey } from "@pdmbench/run-folder";
import { classifiersOf } from "./arms.js";
import type { Job, Plan } from "./plan.js";
import type { Sharing } from "./shared-rows.js";
import { asData } from "./suite.js";

/**
 * Digests of the code that results depend on. `pdmbench` is for all that is built in; `classifier <name>`,
 * `resampler <name>` and `optimizer <name>` are for any that has code of its own.
 */
export type Code = Readonly<Record<string, string>>;

export const armKeyOf = ({ arm, split }: Job): ArmKey => ({
  dataset: split.dataset,
  model: arm.model,
  variant: arm.variant.record.name,
  seed: split.seed,
});

/** A digest of everything that can change an arm's result. Where the code is unknown, no two are the same. */
export function identityOf({ study, datasets }: Plan, job: Job, { nameOf }: Sharing, code: Code | undefined): string {
  if (!code) return randomUUID();
  const { arm, split } = job;
  const classifiers = classifiersOf(arm);
  const used = [
    "pdmbench",
    `optimizer ${arm.variant.record.optimizer}`,
    `resampler ${arm.pipeline.resampler?.name}`,
    ...classifiers.map(({ name }) => `classifier ${name}`),
  ];
  return digestOf(
    asData([
      study,
      armKeyOf(job),
      arm.variant.record,
      used.map((name) => code[name]),
      classifiers.map(({ implementation }) => implementation),
      [split.train, split.foldOf].map(nameOf),
      datasets.find(({ name }) => name === split.dataset)?.test?.sha256,
      (split.officialTest ?? split.test)?.fleet.unitNames,
    ]),
  );
}

export function keyOf({ dataset, model, variant, seed }: ArmKey): string {
  return JSON.stringify([dataset, model, variant, seed]);
}
