import { InputError } from "@pdmbench/core";
import { readNumbers, type TextFile } from "@pdmbench/data";
import type { Folds } from "@pdmbench/preprocessing";

/** Reads `unit,fold` rows. Folds may be numbered from 0 or from 1. */
export function parseFolds({ name, bytes }: TextFile): Folds {
  const { rows, values, lines } = readNumbers(name, bytes, ["unit", "fold"]);
  const folds = new Map<number, number>();
  for (let row = 0; row < rows; row++) {
    const [unit, fold] = values.subarray(2 * row);
    if (!Number.isInteger(fold) || fold < 0)
      throw new InputError(`${name}, line ${lines[row]}: the fold is ${fold}. Number the folds 1, 2, 3…`);
    if (folds.has(unit))
      throw new InputError(`${name}, line ${lines[row]}: unit ${unit} appears twice. An engine is in one fold.`);
    folds.set(unit, fold);
  }
  const shift = [...folds.values()].includes(0) ? 1 : 0;
  return new Map([...folds].sort(([a], [b]) => a - b).map(([unit, fold]) => [unit, fold + shift]));
}
