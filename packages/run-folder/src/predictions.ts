import { readFile } from "node:fs/promises";
import { groupBy, InputError } from "@pdmbench/core";
import { writeFile } from "atomically";
import { csvText, parseCsv } from "./files.js";
import { type ArmKey, armPath } from "./names.js";

const numberColumns = ["unit", "cycle", "rul", "label", "score", "predicted"] as const;
const rulColumns = ["rul_predicted", "rul_low", "rul_high"] as const;

/** A RUL that is estimated beside the risk, with its interval. */
export type RulColumns = Readonly<Record<(typeof rulColumns)[number], Float64Array>>;

/** Scored rows, column by column. A survivor's RUL is NaN. */
export type Part = Readonly<Record<(typeof numberColumns)[number], Float64Array | Int32Array>> &
  Partial<RulColumns> & {
    /** Where the units are not whole numbers: the name of unit 1, 2, 3… */
    readonly unitNames?: readonly string[];
  };

export interface Predictions {
  /** Out-of-fold rows at the chosen parameters: `fold-1`, `fold-2`… */
  readonly folds: readonly Part[];
  readonly test?: Part;
  /** The test file's engines, where `test` was held out of the training file. */
  readonly officialTest?: Part;
}

export function namedParts({ folds, test, officialTest }: Predictions): [string, Part][] {
  const parts: [string, Part | undefined][] = [
    ...folds.map((part, index): [string, Part] => [`fold-${index + 1}`, part]),
    ["test", test],
    ["official-test", officialTest],
  ];
  return parts.filter((named): named is [string, Part] => named[1] !== undefined);
}

export function writePredictions(folder: string, key: ArmKey, predictions: Predictions): Promise<void> {
  const parts = namedParts(predictions);
  const extras = rulColumns.filter((column) => parts[0][1][column]);
  const lines = [["part", ...numberColumns, ...extras].join()];
  for (const [name, part] of parts) {
    const { unit, cycle, rul, label, score, predicted } = part;
    const units = part.unitNames?.map((text) => csvText([[text]]));
    for (let row = 0; row < unit.length; row++) {
      let line = `${name},${units?.[unit[row] - 1] ?? unit[row]},${cycle[row]},${Number.isNaN(rul[row]) ? "" : rul[row]},${label[row]},${score[row]},${predicted[row]}`;
      for (const column of extras) line += `,${part[column]?.[row]}`;
      lines.push(line);
    }
  }
  return writeFile(armPath(folder, "predictions", key), `${lines.join("\n")}\n`);
}

export async function readPredictions(folder: string, key: ArmKey, rows: number): Promise<Predictions> {
  const path = armPath(folder, "predictions", key);
  const [header = [], ...lines] = parseCsv(await readFile(path, "utf8").catch(() => ""));
  const known = ["part", ...numberColumns, ...rulColumns];
  const isWhole = (cells: string[]): boolean =>
    cells.length === header.length &&
    cells.every((cell, at) => at < 2 || (cell === "" ? known[at] === "rul" : Number.isFinite(Number(cell))));
  if (
    header.length <= numberColumns.length ||
    header.some((title, at) => title !== known[at]) ||
    lines.length !== rows ||
    !lines.every(isWhole)
  ) {
    throw new InputError(`${path} is missing, changed or damaged. Run that model again, or use another --out.`);
  }
  const units = [...new Set(lines.map(([, unit]) => unit))];
  const unitNames = units.every((unit) => /^(0|[1-9]\d{0,8})$/.test(unit)) ? undefined : units;
  const codes = new Map(units.map((unit, at) => [unit, unitNames ? at + 1 : Number(unit)]));
  const parts = [...groupBy(lines, ([part]) => part)].map(([name, members]) => {
    const numberOf = (cell: string, at: number): number =>
      at === 1 ? (codes.get(cell) ?? 0) : cell === "" ? Number.NaN : Number(cell);
    const columns = header
      .slice(1)
      .map((column, at) => [column, new Float64Array(members.map((cells) => numberOf(cells[at + 1], at + 1)))]);
    return { name, part: { ...Object.fromEntries(columns), unitNames } as Part };
  });
  return {
    folds: parts.filter(({ name }) => name.startsWith("fold-")).map(({ part }) => part),
    test: parts.find(({ name }) => name === "test")?.part,
    officialTest: parts.find(({ name }) => name === "official-test")?.part,
  };
}
