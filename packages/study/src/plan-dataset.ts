import { groupBy, InputError, sum } from "@pdmbench/core";
import {
  type Dataset,
  type Fleet,
  filterRows,
  fingerprint,
  inputNames,
  label,
  selectColumns,
  unitLabel,
} from "@pdmbench/data";
import { checkFolds, type Folds } from "@pdmbench/preprocessing";
import type { DatasetRecord } from "@pdmbench/run-folder";
import { type Arm, classifiersOf } from "./arms.js";
import type { Job, PlanOptions } from "./plan.js";
import { splitDataset } from "./split.js";
import type { Suite } from "./suite.js";

const QUICK_ENGINES_A_FOLD = 5;

/** One dataset's jobs, with its classes, folds and sizes checked. */
export function planDataset(
  loaded: Dataset,
  suite: Suite,
  arms: readonly Arm[],
  seeds: readonly number[],
  options: PlanOptions,
): { record: DatasetRecord; jobs: Job[] } {
  const inputs = suite.inputs ?? (loaded.train.names.join() === inputNames.join() ? suite.nasaInputs : undefined);
  const narrowed = (fleet: Fleet): Fleet => (inputs ? selectColumns(fleet, inputs) : fleet);
  let train = narrowed(loaded.train);
  const test = loaded.test && narrowed(loaded.test);
  checkClasses(train, suite.horizon);
  let given = options.folds && foldsByCode(options.folds, train);
  if (given) checkFolds(label(train, suite.horizon), given);
  if (options.quick) {
    given &&= new Map(
      [...groupBy(given, ([, fold]) => fold).values()].flatMap((members) => members.slice(0, QUICK_ENGINES_A_FOLD)),
    );
    const { unit, isRunning } = train;
    const failedFirst = [0, 1].flatMap((side) => [
      ...new Set(unit.filter((_, row) => (isRunning?.[row] ?? 0) === side)),
    ]);
    const kept = new Set(given?.keys() ?? failedFirst.slice(0, QUICK_ENGINES_A_FOLD * suite.folds));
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
  const { name, origin, isHeldOut, notes = [] } = loaded;
  return {
    record: {
      name,
      origin,
      isHeldOut,
      notes: [...notes],
      inputs: [...train.names],
      train: describe(train),
      test: test && describe(test),
    },
    jobs,
  };
}

function foldsByCode(folds: ReadonlyMap<string | number, number>, train: Fleet): Folds {
  const codes = new Map(Array.from(new Set(train.unit), (unit) => [unitLabel(train, unit), unit]));
  const coded = Array.from(folds, ([name, fold]): [number, number] => {
    const unit = codes.get(String(name));
    if (unit === undefined) throw new InputError(`The folds name unit ${name}, which is not a training engine.`);
    codes.delete(String(name));
    return [unit, fold];
  });
  for (const name of codes.keys()) throw new InputError(`Training unit ${name} is in no fold.`);
  return new Map(coded.sort(([a], [b]) => a - b));
}

function checkRows(arm: Arm, rows: number): void {
  const {
    model,
    pipeline: { resampler },
  } = arm;
  const limits = classifiersOf(arm).map(({ mostRows = Number.POSITIVE_INFINITY }) => mostRows);
  // Evening the classes may nearly double the rows.
  if (rows * (resampler ? 2 : 1) <= Math.min(...limits)) return;
  throw new InputError(
    `Model ${model} takes up to ${Math.min(...limits)} training rows, and there are ${rows}${resampler ? `, which ${resampler.name} may double` : ""}. Use fewer engines, or --quick with a variant that does not resample.`,
  );
}

function checkClasses(fleet: Fleet, horizon: number): void {
  const failures = sum(label(fleet, horizon).target);
  if (failures > 0 && failures < fleet.rows) return;
  if (fleet.isRunning?.every(Boolean))
    throw new InputError("No training engine has failed, so there is nothing to learn a failure from.");
  const [all, advice] = failures === 0 ? ["healthy", "longer"] : ["a failure", "shorter"];
  throw new InputError(
    `With a horizon of ${horizon} every training row is ${all}, so there is one class only. Use a ${advice} --horizon.`,
  );
}
