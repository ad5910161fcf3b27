import { createHash } from "node:crypto";
import { InputError } from "@pdmbench/core";
import type { Dataset } from "@pdmbench/data";
import type { DatasetRecord, VariantRecord } from "@pdmbench/run-folder";
import { type Arm, type Selection, selectArms } from "./arms.js";
import { selectModels } from "./models.js";
import { type ImportedArm, importArms, type Outsider } from "./outsiders.js";
import { planDataset } from "./plan-dataset.js";
import type { Registry } from "./registry.js";
import type { Split } from "./split.js";
import { asData, type Suite } from "./suite.js";
import { resolveVariants, type SearchOverrides } from "./variants.js";

export interface PlanOptions extends Selection, SearchOverrides {
  readonly registry: Registry;
  loadDataset(name: string): Promise<Dataset>;
  /** Takes the place of the folds that the seed would give: each unit's, from 1. */
  readonly folds?: ReadonlyMap<string | number, number>;
  /** Models trained elsewhere, to rank beside the suite's. */
  readonly outsiders?: readonly Outsider[];
}

/** One arm on one dataset with one seed. */
export interface Job {
  readonly arm: Arm;
  readonly split: Split;
}

/** Everything that a run will do. Making it checks all the input, and writes nothing. */
export interface Plan {
  /** The same for any choice of datasets, models, variants, optimizers and seeds. */
  readonly study: string;
  readonly suite: Suite;
  readonly quick: boolean;
  readonly seeds: readonly number[];
  readonly variants: readonly VariantRecord[];
  readonly datasets: readonly DatasetRecord[];
  readonly arms: readonly Arm[];
  readonly jobs: readonly Job[];
  /** The outsiders' arms, which are scored already. */
  readonly imported: readonly ImportedArm[];
}

export async function planStudy(suite: Suite, options: PlanOptions): Promise<Plan> {
  if (options.folds && suite.holdout) {
    throw new InputError(
      `${suite.name} draws its folds from what each seed does not hold out, so it cannot take --folds.`,
    );
  }
  const { registry, outsiders = [] } = options;
  const models = selectModels(suite, options.models, registry, outsiders);
  const arms = selectArms(suite, models, resolveVariants(suite, registry, options), registry, options);
  if (suite.costs && !arms.some(({ members }) => members))
    throw new InputError("Costs set the threshold of a blend, and none of these models is one. Use --suite frontier.");
  const scoresOnly = outsiders.find(({ isModel }) => !isModel);
  if (scoresOnly && new Set(suite.datasets).size > 1)
    throw new InputError(`The predictions of ${scoresOnly.name} are for one dataset. Name it with --dataset.`);
  const seeds = Array.from(
    { length: Math.max(1, ...arms.map(({ variant }) => variant.runs)) },
    (_, run) => suite.seed + run,
  );
  const planned = [];
  const imported: ImportedArm[] = [];
  for (const name of new Set(suite.datasets)) {
    const dataset = await options.loadDataset(name);
    try {
      planned.push(planDataset(dataset, suite, arms, seeds, options));
      for (const outsider of outsiders) {
        if (!dataset.test)
          throw new InputError(
            `Model ${outsider.name} can only be scored on the test engines, so leave out --no-test.`,
          );
        imported.push(...(await importArms(outsider, dataset.name, dataset.test, suite, seeds)));
      }
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${dataset.name}: ${error.message}`) : error;
    }
  }
  const quick = options.quick ?? false;
  const { description, datasets, seed, runs, optimizers, budget, reported, ...protocol } = suite;
  const folds = Array.from(options.folds ?? [], String).sort();
  const identity = JSON.stringify(asData([protocol, quick, folds, ...(planned[0].record.test ? [] : ["no test"])]));
  return {
    study: createHash("sha256").update(identity).digest("hex").slice(0, 12),
    suite,
    quick,
    seeds,
    variants: asData([...new Set(arms.map(({ variant }) => variant.record))]),
    datasets: planned.map(({ record }) => record),
    arms,
    jobs: planned.flatMap(({ jobs }) => jobs),
    imported,
  };
}
