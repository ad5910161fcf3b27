import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readSummary } from "@pdmbench/run-folder";
import type { SuiteInput } from "@pdmbench/study";
import { type Comparison, readComparisons, type Setup } from "../comparisons.js";
import { bench, command, fastestOf, type Measured, runPeer } from "../processes.js";
import { cases } from "./cases.js";
import { models } from "./models.js";
import type { Table } from "./tables.js";

// The two sides' ROC-AUCs on the test rows, where their draws may differ.
const MOST_GAP = 0.05;

/** Whole processes, from files to a result, on every core: ours, and then `benchmarks/peers/commands.py`. */
export async function* timeCommands(setup: Setup, table: Table): AsyncGenerator<Comparison> {
  const { python, intelex, out } = setup;
  const { name, folder, training } = table;
  const path = (file: string): string => join(folder, file);
  const wants = (work: string): boolean => setup.wants(work, "command", name);
  const compare = (
    work: string,
    peer: string,
    ours: Measured,
    theirs: Measured,
    gap: number,
    allowed = 0,
  ): Comparison => ({
    work,
    through: "command",
    table: name,
    peer,
    theirs: theirs.seconds,
    ours: ours.seconds,
    reach: cases[work]?.reach ?? 2,
    agrees: Math.abs(gap) <= allowed,
  });
  const study = async (work: string, suite: Omit<SuiteInput, "name">, options = {}): Promise<[Measured, number]> => {
    await writeFile(path("suite.json"), JSON.stringify({ name: work, folds: 2, ...suite }));
    const files = {
      suite: path("suite.json"),
      train: path("train.csv"),
      test: path("test.csv"),
      folds: path("folds.csv"),
      out: path(work),
    };
    return [
      await bench({ ...files, "no-explain": true, ...options }, "ignore"),
      (await readSummary(path(work)))[0].figures.roc_auc,
    ];
  };

  // SMOTE cannot run by itself, so it stands before the lightest model.
  for (const work of [...Object.keys(models), "smote"].filter(wants)) {
    const model = work === "smote" ? "naive-bayes" : work;
    const { classifier, params, grid } = models[model];
    const [ours, auc] = await study(work, {
      models: [{ name: classifier, params: params?.(training.rows), grid: grid && { [grid[0]]: [...grid[1]] } }],
      variants: [{ name: "plain", resampler: work === "smote" ? { name: work } : undefined }],
    } as Omit<SuiteInput, "name">);
    const timed = (await readComparisons(out)).find(
      (row) => row.work === model && row.through === "API" && row.table === name,
    );
    if (!timed) throw new Error(`Time "${model} API ${name}" first: it tells which peer is the fastest.`);
    const values = [
      "commands.py",
      "study",
      folder,
      model,
      timed.peer.replace("-intelex", ""),
      ...(work === "smote" ? [work] : []),
    ];
    const theirs = await (timed.peer.endsWith("-intelex") && intelex
      ? runPeer(intelex, values, { INTELEX: "1" })
      : runPeer(python, values));
    yield compare(
      work,
      work === "smote" ? "imbalanced-learn" : timed.peer,
      ours,
      theirs,
      auc - Number(theirs.output),
      MOST_GAP,
    );

    if (work !== "logistic-regression") continue;
    const saved = path(`${work}/models/train/${work}.plain.42.pdm`);
    const own = await fastestOf(3, process.execPath, [
      command,
      "predict",
      saved,
      path("engine.csv"),
      "--format",
      "json",
    ]);
    const other = await runPeer(python, ["commands.py", "predict", path(`${work}.joblib`), path("engine.csv")], {}, 3);
    yield compare("predict", "scikit-learn", own, other, JSON.parse(own.output)[0].score - Number(other.output), 0.02);
  }
  for (const [work, file] of [
    ["read-text", "table.txt"],
    ["read-csv", "table.csv"],
  ].filter(([work]) => wants(work))) {
    const ours = await fastestOf(2, process.execPath, [command, "data", "inspect", path(file)]);
    const theirs = await runPeer(python, ["commands.py", "read", path(file)], {}, 2);
    const rows = Number(ours.output.match(/([\d,]+) rows/)?.[1].replaceAll(",", ""));
    yield compare(work, "pandas", ours, theirs, rows - Number(theirs.output));
  }
  if (wants("bootstrap")) {
    const [ours, auc] = await study(
      "bootstrap",
      { models: [{ name: "svm" }] },
      { predictions: `given=${path("scores.csv")}`, models: "given" },
    );
    const theirs = await runPeer(python, ["commands.py", "bootstrap", folder]);
    yield compare("bootstrap", "scikit-learn", ours, theirs, auc - Number(theirs.output), 1e-9);
  }
}
