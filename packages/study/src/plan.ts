import { createHash } from "node:crypto";
import { type Examples, groupBy, InputError, sum } from "@pdmbench/core";
import { type Dataset, type Fleet, filterRows, fingerprint, label, selectColumns } from "@pdmbench/data";
import { checkFolds, type Folds } from "@pdmbench/preprocessing";
import type { DatasetRecord, VariantRecord } from "@pdmbench/run-folder";
import { type Arm, type Selection, selectArms } from "./arms.js";
import { selectModels } from "./models.js";
import { type ImportedArm, importArms, type Outsider } from "./outsiders.js";
import type { Registry } from "./registry.js";
import { type Split, splitDataset } from "./split.js";
import { asData, type Suite } from "./suite.js";
import { resolveVariants, type SearchOverrides } from "./variants.js";

const QUICK_ENGINES_A_FOLD = 5;

export interface PlanOptions extends Selection, SearchOverrides {
  readonly registry: Registry;
  loadDataset(name: string): Promise<Dataset>;
  /** Takes the place of the folds that the seed would give. */
  readonly folds?: Folds;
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
      for (const outsider of outsiders)
        imported.push(...(await importArms(outsider, dataset.name, dataset.test, suite, seeds)));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${dataset.name}: ${error.message}`) : error;
    }
  }
  const quick = options.quick ?? false;
  const { description, datasets, seed, runs, optimizers, budget, reported, ...protocol } = suite;
  const identity = JSON.stringify(asData([protocol, quick, [...(options.folds ?? [])]]));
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

function planDataset(
  loaded: Dataset,
  suite: Suite,
  arms: readonly Arm[],
  seeds: readonly number[],
  options: PlanOptions,
): { record: DatasetRecord; jobs: Job[] } {
  let { folds: given } = options;
  let [train, test] = [loaded.train, loaded.test].map((fleet) =>
    suite.inputs ? selectColumns(fleet, suite.inputs) : fleet,
  );
  checkClasses(label(train, suite.horizon), suite.horizon);
  if (given) checkFolds(label(train, suite.horizon), given);
  if (options.quick) {
    given &&= new Map(
      [...groupBy(given, ([, fold]) => fold).values()].flatMap((members) => members.slice(0, QUICK_ENGINES_A_FOLD)),
    );
    const { unit } = train;
    const kept = new Set(given?.keys() ?? [...new Set(unit)].slice(0, QUICK_ENGINES_A_FOLD * suite.folds));
    train = filterRows(train, (row) => kept.has(unit[row]));
  }
  const describe = (fleet: Fleet): DatasetRecord["train"] => ({
    rows: fleet.rows,
    engines: new Set(fleet.unit).size,
    failures: sum(label(fleet, suite.horizon).target),
    sha256: fingerprint(fleet),
  });
  const jobs = seeds.flatMap((seed, run) =>
    [
      ...groupBy(
        arms.filter(({ variant }) => run < variant.runs),
        (arm) => arm.split,
      ),
    ].flatMap(([kind, members]) => {
      const split = splitDataset({ ...loaded, train, test }, suite, kind, seed, given);
      for (const arm of members) checkRows(arm, split.train.rows);
      return members.map((arm) => ({ arm, split }));
    }),
  );
  return {
    record: {
      name: loaded.name,
      origin: loaded.origin,
      inputs: [...train.names],
      train: describe(train),
      test: describe(test),
    },
    jobs,
  };
}

function checkRows({ model, classifier: { mostRows = Number.POSITIVE_INFINITY }, pipeline }: Arm, rows: number): void {
  // Evening the classes may nearly double the rows.
  if (rows * (pipeline.resampler ? 2 : 1) <= mostRows) return;
  throw new InputError(
    `Model ${model} takes up to ${mostRows} training rows, and there are ${rows}${pipeline.resampler ? `, which ${pipeline.resampler.name} may double` : ""}. Use fewer engines, or --quick with a variant that does not resample.`,
  );
}

function checkClasses({ rows, target }: Examples, horizon: number): void {
  const failures = sum(target);
  if (failures > 0 && failures < rows) return;
  const [all, advice] = failures === 0 ? ["healthy", "longer"] : ["a failure", "shorter"];
  throw new InputError(
    `With a horizon of ${horizon} every training row is ${all}, so there is one class only. Use a ${advice} --horizon.`,
  );
}
