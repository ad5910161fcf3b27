import { type Examples, InputError, type Random } from "@pdmbench/core";

/** Each engine's fold, numbered from 1. */
export type Folds = ReadonlyMap<number, number>;

type Labelled = Pick<Examples, "unit" | "target">;

/** Each engine's healthy and failure rows, counted. */
function classCounts({ unit, target }: Labelled): Map<number, [number, number]> {
  const counts = new Map<number, [number, number]>();
  for (let row = 0; row < unit.length; row++) {
    const count = counts.get(unit[row]) ?? [0, 0];
    count[target[row]]++;
    counts.set(unit[row], count);
  }
  return counts;
}

/**
 * Folds that keep each engine whole and share out both classes evenly. The engines are taken in a random order,
 * and each goes to the fold that has least of what it brings.
 */
export function stratifiedFolds(rows: Labelled, count: number, random: Random): Folds {
  const engines = random.shuffle([...classCounts(rows)]);
  if (engines.length < count) {
    throw new InputError(
      `There are ${engines.length} training engines, too few for ${count} folds. Add engines, or use fewer folds.`,
    );
  }
  const totals = [0, 1].map((label) => engines.reduce((total, [, counts]) => total + counts[label], 0) || 1);
  const shares = Array.from({ length: count }, () => [0, 0]);
  const folds = new Map<number, number>();
  // Engines with both classes go first: then no fold lacks a class unless too few engines have it.
  engines.sort(([, a], [, b]) => Number(a.includes(0)) - Number(b.includes(0)));
  for (const [unit, counts] of engines) {
    const brings = [counts[0] / totals[0], counts[1] / totals[1]];
    const crowding = shares.map(([healthy, failure]) => healthy * brings[0] + failure * brings[1]);
    const fold = crowding.indexOf(Math.min(...crowding));
    shares[fold] = [shares[fold][0] + brings[0], shares[fold][1] + brings[1]];
    folds.set(unit, fold + 1);
  }
  checkFolds(rows, folds);
  return new Map([...folds].sort(([a], [b]) => a - b));
}

/** Throws unless the folds hold exactly these engines, are numbered 1, 2, 3… and each have both classes. */
export function checkFolds(rows: Labelled, folds: Folds): void {
  const engines = classCounts(rows);
  for (const unit of folds.keys()) {
    if (!engines.has(unit)) throw new InputError(`The folds name unit ${unit}, which is not a training engine.`);
  }
  const counts = new Map<number, number[]>();
  for (const [unit, [healthy, failure]] of engines) {
    const fold = folds.get(unit);
    if (fold === undefined) throw new InputError(`Training unit ${unit} is in no fold.`);
    const [healthySoFar, failureSoFar] = counts.get(fold) ?? [0, 0];
    counts.set(fold, [healthySoFar + healthy, failureSoFar + failure]);
  }
  if (counts.size < 2) throw new InputError("All engines are in one fold. Cross-validation needs two or more.");
  for (let fold = 1; fold <= counts.size; fold++) {
    const missing = counts.get(fold)?.indexOf(0);
    if (missing === undefined) throw new InputError(`Fold ${fold} is empty. Number the folds 1, 2, 3…`);
    if (missing >= 0) {
      throw new InputError(
        `Fold ${fold} has no ${["healthy", "failure"][missing]} rows. Use fewer folds, or another horizon.`,
      );
    }
  }
}

/** This share of the engines, and at least one. */
export function sampleUnits(unit: Int32Array, share: number, random: Random): Set<number> {
  const units = random.shuffle([...new Set(unit)]);
  return new Set(units.slice(0, Math.max(1, Math.round(share * units.length))));
}
