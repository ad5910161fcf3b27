import { createHash } from "node:crypto";
import { type Examples, groupBy, InputError, Random, sum } from "@pdmbench/core";
import { type Dataset, type Fleet, fingerprint, label, selectUnits } from "@pdmbench/data";
import { checkFolds, type Folds, stratifiedFolds } from "@pdmbench/preprocessing";
import type { DatasetRecord } from "@pdmbench/run-folder";
import { type Arm, type Selection, selectArms } from "./arms.js";
import type { Registry } from "./registry.js";
import type { Suite } from "./suite.js";

const QUICK_ENGINES_A_FOLD = 5;

export interface PlanOptions extends Selection {
  readonly registry: Registry;
  loadDataset(name: string): Promise<Dataset>;
  /** Takes the place of the folds that the seed would give. */
  readonly folds?: Folds;
}

export interface PlannedDataset {
  readonly record: DatasetRecord;
  readonly train: Fleet;
  readonly test: Fleet;
  /** The folds of each seed. */
  readonly splits: readonly { readonly seed: number; readonly folds: Folds }[];
}

/** Everything that a run will do. Making it checks all the input, and writes nothing. */
export interface Plan {
  /** The same for any choice of datasets, models, variants and seeds. */
  readonly study: string;
  readonly suite: Suite;
  readonly quick: boolean;
  readonly seeds: readonly number[];
  readonly arms: readonly Arm[];
  readonly datasets: readonly PlannedDataset[];
}

export async function planStudy(suite: Suite, options: PlanOptions): Promise<Plan> {
  const arms = selectArms(suite, options.registry, options);
  const seeds = Array.from({ length: suite.runs }, (_, run) => suite.seed + run);
  const datasets = new Map<string, PlannedDataset>();
  for (const name of suite.datasets) {
    const dataset = await options.loadDataset(name);
    try {
      datasets.set(dataset.name, planDataset(dataset, suite, seeds, options));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${dataset.name}: ${error.message}`) : error;
    }
  }
  const quick = options.quick ?? false;
  const identity = {
    ...suite,
    description: "",
    datasets: [],
    seed: 0,
    runs: 0,
    quick,
    given: [...(options.folds ?? [])],
  };
  const study = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12);
  return { study, suite, quick, seeds, arms, datasets: [...datasets.values()] };
}

function planDataset(dataset: Dataset, suite: Suite, seeds: readonly number[], options: PlanOptions): PlannedDataset {
  let { folds: given } = options;
  let { train } = dataset;
  checkClasses(label(train, suite.horizon), suite.horizon);
  if (given) checkFolds(label(train, suite.horizon), given);
  if (options.quick) {
    given &&= new Map(
      [...groupBy(given, ([, fold]) => fold).values()].flatMap((members) => members.slice(0, QUICK_ENGINES_A_FOLD)),
    );
    train = selectUnits(
      train,
      new Set(given?.keys() ?? [...new Set(train.unit)].slice(0, QUICK_ENGINES_A_FOLD * suite.folds)),
    );
  }
  const examples = label(train, suite.horizon);
  const describe = (fleet: Fleet): DatasetRecord["train"] => ({
    rows: fleet.rows,
    engines: new Set(fleet.unit).size,
    failures: sum(label(fleet, suite.horizon).target),
    sha256: fingerprint(fleet),
  });
  return {
    record: { name: dataset.name, origin: dataset.origin, train: describe(train), test: describe(dataset.test) },
    train,
    test: dataset.test,
    splits: seeds.map((seed) => ({
      seed,
      folds: given ?? stratifiedFolds(examples, suite.folds, new Random(seed, "folds")),
    })),
  };
}

function checkClasses({ rows, target }: Examples, horizon: number): void {
  const failures = sum(target);
  if (failures > 0 && failures < rows) return;
  const [all, advice] = failures === 0 ? ["healthy", "longer"] : ["a failure", "shorter"];
  throw new InputError(
    `With a horizon of ${horizon} every training row is ${all}, so there is one class only. Use a ${advice} --horizon.`,
  );
}
