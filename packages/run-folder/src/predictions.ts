import { readFile } from "node:fs/promises";
import { InputError } from "@pdmbench/core";
import { writeFile } from "atomically";
import Papa from "papaparse";
import { type ArmKey, armPath } from "./names.js";

const numberColumns = ["unit", "cycle", "rul", "label", "score", "predicted"] as const;
const HEADER = ["part", ...numberColumns].join(",");

/** Scored rows, column by column. */
export type Part = Readonly<Record<(typeof numberColumns)[number], Float64Array | Int32Array>>;

export interface Predictions {
  /** Out-of-fold rows at the chosen parameters: `fold-1`, `fold-2`… */
  readonly folds: readonly Part[];
  readonly test?: Part;
  /** NASA's test engines, where `test` was held out of the training file. */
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
  const lines = [HEADER];
  for (const [part, { unit, cycle, rul, label, score, predicted }] of namedParts(predictions)) {
    for (let row = 0; row < unit.length; row++) {
      lines.push(`${part},${unit[row]},${cycle[row]},${rul[row]},${label[row]},${score[row]},${predicted[row]}`);
    }
  }
  return writeFile(armPath(folder, "predictions", key), `${lines.join("\n")}\n`);
}

export async function readPredictions(folder: string, key: ArmKey, rows: number): Promise<Predictions> {
  const path = armPath(folder, "predictions", key);
  const [header, ...lines] = Papa.parse<string[]>(await readFile(path, "utf8").catch(() => ""), {
    delimiter: ",",
    skipEmptyLines: true,
  }).data;
  const isWhole = (cells: string[]): boolean =>
    cells.length === header.length && cells.slice(1).every((cell) => cell !== "" && Number.isFinite(Number(cell)));
  if (header?.join(",") !== HEADER || lines.length !== rows || !lines.every(isWhole)) {
    throw new InputError(`${path} is missing, changed or damaged. Run that model again, or use another --out.`);
  }
  const partOf = (name: string): Part => {
    const members = lines.filter(([part]) => part === name);
    const columns = numberColumns.map((column, at) => [
      column,
      new Float64Array(members.map((cells) => Number(cells[at + 1]))),
    ]);
    return Object.fromEntries(columns);
  };
  const names = [...new Set(lines.map(([part]) => part))];
  return {
    folds: names.filter((name) => name.startsWith("fold-")).map(partOf),
    test: names.includes("test") ? partOf("test") : undefined,
    officialTest: names.includes("official-test") ? partOf("official-test") : undefined,
  };
}
