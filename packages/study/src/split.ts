import { indicesWhere, Random } from "@pdmbench/core";
import { type Dataset, type Fleet, filterRows, label, labelRul } from "@pdmbench/data";
import {
  type Folds,
  sampleUnits,
  stratifiedFolds,
  stratifiedRowFolds,
  stratifiedRowSample,
} from "@pdmbench/preprocessing";
import { type Part, type SplitKind, selectPart } from "@pdmbench/run-folder";
import type { Suite } from "./suite.js";

/** What is known of some rows before they are scored. A survivor's RUL is NaN. */
export type Truth = Omit<Part, "score" | "predicted">;

export interface TestSet {
  readonly fleet: Fleet;
  readonly truth: Truth;
}

/** How one seed divides a dataset. All the arms of its kind share it. */
export interface Split {
  readonly dataset: string;
  readonly seed: number;
  readonly kind: SplitKind;
  readonly train: Fleet;
  /** Each training row's fold, from 1. */
  readonly foldOf: Int32Array;
  readonly folds: readonly Truth[];
  /** Each engine's fold, where the folds cover the whole training file. */
  readonly engineFolds?: Folds;
  readonly test?: TestSet;
  /** NASA's test engines, where `test` is held out of the training file. */
  readonly officialTest?: TestSet;
}

export function truthOf(fleet: Fleet, horizon: number): Truth {
  const { unit, unitNames, cycle } = fleet;
  return { unit, unitNames, cycle, rul: labelRul(fleet).target, label: label(fleet, horizon).target };
}

export function splitDataset(
  dataset: Dataset,
  suite: Suite,
  kind: SplitKind,
  seed: number,
  given: Folds | undefined,
): Split {
  const testSetOf = (fleet: Fleet): TestSet => ({ fleet, truth: truthOf(fleet, suite.horizon) });

  const isHeld =
    suite.holdout && heldRows(dataset.train, suite.horizon, kind, suite.holdout.share, new Random(seed, "holdout"));
  const train = isHeld ? filterRows(dataset.train, (row) => !isHeld(row)) : dataset.train;
  const examples = label(train, suite.horizon);
  const random = new Random(seed, "folds");
  const engineFolds = kind === "rows" ? undefined : (given ?? stratifiedFolds(examples, suite.folds, random));
  const foldOf = engineFolds
    ? train.unit.map((unit) => engineFolds.get(unit) ?? 0)
    : stratifiedRowFolds(examples.target, suite.folds, random);
  const truth = truthOf(train, suite.horizon);
  const folds = Array.from(new Set(foldOf), (_, index) =>
    selectPart(
      truth,
      indicesWhere(train.rows, (row) => foldOf[row] === index + 1),
    ),
  );
  const official = dataset.test && testSetOf(dataset.test);
  const common = { dataset: dataset.name, seed, kind, train, foldOf, folds };
  if (!isHeld) return { ...common, engineFolds, test: official };
  return { ...common, test: testSetOf(filterRows(dataset.train, isHeld)), officialTest: official };
}

function heldRows(
  fleet: Fleet,
  horizon: number,
  kind: SplitKind,
  share: number,
  random: Random,
): (row: number) => boolean {
  if (kind === "rows") {
    const rows = stratifiedRowSample(label(fleet, horizon).target, share, random);
    return (row) => rows.has(row);
  }
  const units = sampleUnits(fleet.unit, share, random);
  return (row) => units.has(fleet.unit[row]);
}
