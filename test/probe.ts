import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { selectColumns, simulateDataset } from "@pdmbench/data";
import Papa from "papaparse";
import { contents } from "./files.js";
import { tableOf } from "./fleets.js";

/**
 * A study of a plug-in that notes each fit in a log, with its process. `act` is code that it runs first, where `fits` is
 * the log so far.
 */
export function probeStudy(newPath, act = "") {
  const log = newPath.file("fits.log", "");
  const plugin = newPath.file(
    "probe.js",
    `import { appendFileSync, readFileSync } from "node:fs";
    import { modelKind } from "@pdmbench/core";
    import { z } from "zod";
    const kind = modelKind("probe", ({ cut, noise }, { rows, columns, values }) =>
      Float64Array.from({ length: rows }, (_, row) => values[row * columns] + noise * values[row * columns + 1] - cut));
    export const probe = {
      name: "probe", implementation: "test", scale: "margin", load: kind.load,
      params: z.object({ cut: z.number().default(0.5), tag: z.string().default("") }), space: { cut: { low: 0, high: 1 } },
      async fit({ columns }, { cut, tag }, random) {
        const fits = readFileSync(${JSON.stringify(log)}, "utf8");
        appendFileSync(${JSON.stringify(log)}, process.pid + " " + tag + "\\n");
        ${act}
        await new Promise((resolve) => setTimeout(resolve, 10));
        return kind.create({ columns, cut, noise: random.uniform() / 10 });
      },
    };`,
  );
  const suite = {
    name: "probed",
    folds: 3,
    variants: [
      { name: "grid" },
      { name: "gwo", optimizer: { name: "gwo" }, budget: 40 },
      { name: "bayes", optimizer: { name: "bayes" }, budget: 20 },
    ],
    models: [
      { name: "probe", grid: { cut: [0.5, 0.6, 0.7] } },
      { name: "other", classifier: "probe", params: { tag: "other" }, variants: ["grid"] },
      { name: "lightgbm", params: { rounds: 5 }, grid: { leaves: [4, 8] }, variants: ["grid"] },
    ],
  };
  const train = join(newPath(), "simulated.csv");
  mkdirSync(dirname(train));
  writeFileSync(
    train,
    Papa.unparse(tableOf(selectColumns(simulateDataset({ engines: 8, regimes: 1 }).train, ["s2", "s3"]))),
  );
  return {
    options: { train, suite: newPath.file("suite.json", JSON.stringify(suite)), plugin, explain: true },
    fits: () => readFileSync(log, "utf8").split("\n").filter(Boolean),
  };
}

/** The files of a run that hold no times. */
export function resultsOf(folder) {
  return Object.fromEntries(
    Object.entries(contents(folder)).filter(([name]) => !/^(arms|report|run.json|summary.csv)/.test(name)),
  );
}

export function isAlive(pid) {
  try {
    // A zombie has ended, though nothing has collected it yet.
    return (
      process.kill(pid, 0) &&
      !/\) Z /.test(process.platform === "linux" ? readFileSync(`/proc/${pid}/stat`, "utf8") : "")
    );
  } catch {
    return false;
  }
}
