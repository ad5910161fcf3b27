import { InputError, indicesWhere, type Random } from "@pdmbench/core";

// These splits put rows of one engine on both sides. They are for repeating studies that did so.

function shuffledClasses(target: Float64Array, random: Random): Int32Array[] {
  return [0, 1].map((label) => random.shuffle(indicesWhere(target.length, (row) => target[row] === label)));
}

/** Each row's fold, from 1, with both classes dealt out evenly. */
export function stratifiedRowFolds(target: Float64Array, count: number, random: Random): Int32Array {
  const classes = shuffledClasses(target, random);
  const fewest = Math.min(...classes.map(({ length }) => length));
  if (fewest < count)
    throw new InputError(`The smaller class has ${fewest} training rows, too few for ${count} folds.`);
  const folds = new Int32Array(target.length);
  let dealt = 0;
  for (const rows of classes) for (const row of rows) folds[row] = 1 + (dealt++ % count);
  return folds;
}

/** This share of each class's rows, and at least one. */
export function stratifiedRowSample(target: Float64Array, share: number, random: Random): Set<number> {
  return new Set(
    shuffledClasses(target, random).flatMap((rows) => [
      ...rows.subarray(0, Math.max(1, Math.round(share * rows.length))),
    ]),
  );
}
