import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Examples, Random, range, selectExamples, sigmoid, sum, toArrays, toExamples } from "@pdmbench/core";
import { label, loadNasa } from "@pdmbench/data";
import { applyScaling, fitScaling } from "@pdmbench/preprocessing";
import { drawResamples } from "@pdmbench/stats";

const RESAMPLES = 100;

/** The same rows for both sides: scaled for the models, and as files for the readers and the commands. */
export interface Table {
  readonly name: string;
  readonly folder: string;
  readonly training: Examples;
  readonly held: Examples;
  /** Some scores of the held rows, and resamples of their engines. */
  readonly risk: Float64Array;
  readonly draws: readonly Int32Array[];
}

/** 100 columns, of which the first ten bear on a label that is positive in 30% of the rows. It is simulated. */
function wideRows(rows: number, random: Random): Examples {
  const values = Array.from({ length: rows }, () =>
    Array.from({ length: 100 }, () => Math.round(1e4 * random.normal()) / 1e4),
  );
  const signal = values.map((row) => sum(row.slice(0, 10)) + 2 * row[0] * row[1] + random.normal());
  const cut = signal.toSorted((a, b) => a - b)[Math.floor(0.7 * rows)];
  return toExamples(
    values,
    signal.map((value) => Number(value >= cut)),
    range(rows).map((row) => Math.floor(row / 100)),
  );
}

async function rowsOf(name: string): Promise<Examples[]> {
  if (name === "wide") return [10_000, 5000].map((rows) => wideRows(rows, new Random("wide", rows)));
  const { train, test } = await loadNasa(name === "small" ? "FD001" : name);
  if (name !== "small") return [label(train, 30), label(test, 30)];
  return [0, 1000].map((start) =>
    selectExamples(
      label(train, 30),
      range(1000).map((row) => start + row),
    ),
  );
}

export async function makeTable(name: string, out: string): Promise<Table> {
  const folder = join(out, name);
  const [raw, rawHeld] = await rowsOf(name);
  const scaling = fitScaling("min-max", raw);
  const [training, held] = [raw, rawHeld].map((rows) => applyScaling(scaling, rows));
  const random = new Random("scores");
  const risk = held.target.map((isFailure) => sigmoid(4 * isFailure - 2 + 1.5 * random.normal()));
  const draws = drawResamples(new Set(held.unit).size, RESAMPLES, random);
  const [lines, heldLines] = [raw, rawHeld].map((rows) =>
    toArrays(rows).map((row, at) => [rows.unit[at], rows.cycle[at], ...row]),
  );
  const header = ["unit", "cycle", ...Array.from({ length: raw.columns }, (_, column) => `s${column + 1}`)];
  const labelled = (rows: readonly number[][], { target }: Examples): string =>
    [[...header, "rul"], ...rows.map((cells, at) => [...cells, target[at] ? 0 : 99])].join("\n");
  const files = {
    columns: String(raw.columns),
    x: training.values,
    y: training.target,
    unit: new Float64Array(training.unit),
    held: held.values,
    "held-y": held.target,
    "held-unit": new Float64Array(held.unit),
    risk,
    draws: new Float64Array(draws.flatMap((draw) => [...draw])),
    "table.txt": lines.map((cells) => cells.join(" ")).join("\n"),
    "table.csv": [header, ...lines].join("\n"),
    "train.csv": labelled(lines, raw),
    "test.csv": labelled(heldLines, rawHeld),
    "engine.csv": labelled(
      heldLines.filter(([unit]) => unit === held.unit[0]),
      rawHeld,
    ),
    "scores.csv": ["unit,cycle,score", ...heldLines.map(([unit, cycle], at) => [unit, cycle, risk[at]])].join("\n"),
    "folds.csv": ["unit,fold", ...Array.from(new Set(raw.unit), (unit) => [unit, unit % 2])].join("\n"),
  };
  await mkdir(folder, { recursive: true });
  for (const [file, content] of Object.entries(files)) await writeFile(join(folder, file), content);
  return { name, folder, training, held, risk, draws };
}
