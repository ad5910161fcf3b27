import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy, mean } from "@pdmbench/core";
import { simulateDataset } from "@pdmbench/data";
import { loadModelFile } from "@pdmbench/study";
import { beforeAll, describe, expect, it } from "vitest";
import { registry } from "../apps/bench/dist/registry.js";
import { bench, expectSuccess, pdmbench } from "./command.js";
import { scratch } from "./environment.js";
import { contents, readRows } from "./files.js";

const newPath = scratch();
const quick = { suite: "all13", dataset: "simulated", quick: true };
const results = (folder) => [
  contents(folder, "predictions"),
  readRows(folder, "trials.csv"),
  readRows(folder, "tests.csv"),
];

function f1(rows) {
  const count = (test) => rows.filter(test).length;
  return (2 * count((row) => row.label && row.predicted)) / (count((row) => row.label) + count((row) => row.predicted));
}

describe("a quick all13 run on the simulated fleet", () => {
  const out = newPath();
  let printed = { stdout: "", stderr: "" };
  beforeAll(async () => {
    printed = expectSuccess(await bench({ ...quick, workers: 2, out }));
  });

  it("is labelled as simulated and quick wherever it shows", () => {
    expect(printed.stdout).toMatch(/SIMULATED[\s\S]*QUICK[\s\S]*always-healthy[\s\S]*Verdict \[simulated, quick\]/);
    expect(printed.stderr).not.toContain("\u001b");
    expect(new Set(readRows(out, "summary.csv").map(({ marks }) => marks))).toEqual(new Set(["simulated quick"]));
    expect(JSON.parse(readFileSync(join(out, "run.json"), "utf8"))).toMatchObject({
      formatVersion: 1,
      status: "finished",
      quick: true,
      datasets: [{ origin: "simulated" }],
    });
  });

  it("writes each table with its documented columns", () => {
    const header = (...path) => Object.keys(readRows(out, ...path)[0]).join();
    expect(header("summary.csv")).toMatch(
      /^dataset,model,variant,seed,scope,implementation,params,cv_score,seconds,accuracy,precision,recall,f1,macro_f1,roc_auc,/,
    );
    expect(header("trials.csv")).toMatch(/^dataset,model,variant,seed,optimizer,iteration,trial,params,score,status/);
    expect(header("tests.csv")).toMatch(
      /^dataset,family,metric,blocks,test,a,b,n,statistic,p,p_adjusted,delta,low,high,effect,seed/,
    );
    expect(header("folds/simulated.42.csv")).toBe("unit,fold");
    expect(header("predictions/simulated/gru.plain.42.csv")).toBe("part,unit,cycle,rul,label,score,predicted");
  });

  it("reports the F1 and CV scores that its predictions give, inside their intervals", () => {
    const summary = readRows(out, "summary.csv");
    expect(summary).toHaveLength(3 * 25);
    for (const [name, [cycles, last, long]] of groupBy(summary, ({ model, variant }) => `${model}.${variant}`)) {
      const parts = groupBy(readRows(out, `predictions/simulated/${name}.42.csv`), ({ part }) => part);
      const test = parts.get("test");
      parts.delete("test");
      expect(cycles.f1).toBeCloseTo(f1(test), 12);
      expect(last.f1).toBeCloseTo(f1(test.filter((row, at) => row.unit !== test[at + 1]?.unit)), 12);
      expect(long.f1).toBeCloseTo(f1(test.filter((row, at) => row.unit !== test[at + 1]?.unit && row.cycle >= 50)), 12);
      expect(cycles.cv_score).toEqual(parts.size > 0 ? expect.closeTo(mean([...parts.values()].map(f1)), 12) : null);
      expect(cycles.f1_low <= cycles.f1 && cycles.f1 <= cycles.f1_high).toBe(true);
    }
  });

  it("tests the three families, with each model in its better variant, and says when blocks are too few", () => {
    const tests = readRows(out, "tests.csv");
    const summary = readRows(out, "summary.csv").filter(({ scope, cv_score }) => scope === "all-cycles" && cv_score);
    const bootstraps = groupBy(
      tests.filter(({ test, metric }) => test === "bootstrap" && metric === "f1"),
      ({ family }) => family,
    );
    expect([...bootstraps].map(([family, rows]) => [family, rows.length])).toEqual([
      ["models", 78],
      ["smote", 11],
      ["baselines", 15],
    ]);
    for (const { a, b, delta } of bootstraps.get("models")) {
      const arms = [a, b].map((name) => summary.find(({ model, variant }) => `${model}.${variant}` === name));
      expect(delta).toBeCloseTo(arms[0].f1 - arms[1].f1, 12);
      for (const arm of arms)
        expect(arm.cv_score).toBe(
          Math.max(...summary.filter(({ model }) => model === arm.model).map((row) => row.cv_score)),
        );
    }
    for (const rows of groupBy(
      tests.filter(({ test }) => test !== "bootstrap"),
      (row) => [row.family, row.metric, row.blocks].join(),
    ).values()) {
      const [{ family, test, p, blocks, note }] = rows;
      expect(test).toBe(family === "smote" ? "wilcoxon" : "friedman");
      expect(rows.length > 1).toBe(family === "smote" || p < 0.05);
      expect(note ?? "").toMatch(blocks === "folds" ? /With 5 folds, no pair can be significant/ : /^$/);
    }
  });

  it("stores model files that give its test scores from raw rows, and refuses a damaged one", async () => {
    const { test } = simulateDataset();
    for (const [path, content] of Object.entries(contents(out, "models")).filter(([name]) => name.endsWith(".pdm"))) {
      const bytes = Buffer.from(content, "latin1");
      const stored = readRows(out, "predictions", path.replace(".pdm", ".csv")).filter(({ part }) => part === "test");
      expect([...(await (await loadModelFile(bytes, registry.classifiers)).score(test))]).toEqual(
        stored.map(({ score }) => score),
      );
      await expect(loadModelFile(bytes.with(-9, bytes.at(-9) ^ 1), registry.classifiers)).rejects.toThrow("damaged");
    }
  });

  it("gives byte-identical predictions, trials, tests and models with one worker", async () => {
    const alone = newPath();
    expectSuccess(await bench({ ...quick, workers: 1, out: alone }));
    expect(results(alone)).toEqual(results(out));
    expect(contents(alone, "models")).toEqual(contents(out, "models"));
  });
});

it("gives the same folder whether models and seeds come at once or one by one", async () => {
  const [atOnce, inSteps] = [newPath(), newPath()];
  expectSuccess(await bench({ ...quick, models: "knn,naive-bayes,decision-tree", seed: 1, runs: 2, out: atOnce }));
  expectSuccess(await bench({ ...quick, models: "naive-bayes", seed: 2, out: inSteps }));
  expectSuccess(await bench({ ...quick, models: "Decision-Tree,knn", seed: 1, runs: 2, out: inSteps }));
  const { stdout } = expectSuccess(await bench({ ...quick, models: "naive-bayes", seed: 1, out: inSteps }));
  expect(results(inSteps)).toEqual(results(atOnce));
  expect(stdout).toMatch(/mean of seeds 1, 2[\s\S]*decision-tree[\s\S]*Verdict, seed 2/);
});

it("repeats a run from its own folds file, however that is saved", async () => {
  const [first, second, folds] = [newPath(), newPath(), newPath("folds.csv")];
  const options = { suite: "all13", dataset: "simulated", models: "naive-bayes", variants: "plain" };
  expectSuccess(await bench({ ...options, out: first }));
  const rows = readRows(first, "folds/simulated.42.csv").map(({ unit, fold }) => `${fold - 1};${unit}`);
  writeFileSync(folds, ["\uFEFFMy folds", "Fold;Unit", ...rows.reverse(), "", ""].join("\r\n"));
  expectSuccess(await bench({ ...options, folds, seed: 7, out: second }));
  expect(Object.values(contents(second, "predictions"))).toEqual(Object.values(contents(first, "predictions")));
});

it("runs xgboost on the built-in engine where the library cannot load, and says so", async () => {
  const out = newPath();
  const { stdout } = expectSuccess(
    await bench({ ...quick, models: "xgboost", out }, { XGBOOST_LIBRARY: newPath("none.so") }),
  );
  expect(stdout).toMatch(/xgboost runs on the built-in tree engine.*libgomp1/);
  expect(readRows(out, "summary.csv")[0].implementation).toBe("built-in depth-wise trees");
});

describe("a user's suite", () => {
  const suite = {
    name: "mine",
    datasets: ["simulated"],
    folds: 3,
    models: [{ name: '=1+1, "near"', classifier: "knn", grid: { k: [1e6, 3, 3] } }],
  };

  it("runs alike from JSON and TypeScript, keeps its names as text, and passes over a failed candidate", async () => {
    const [json, typescript, first, second] = [newPath("suite.json"), newPath("suite.ts"), newPath(), newPath()];
    writeFileSync(json, `\uFEFF${JSON.stringify(suite)}`);
    writeFileSync(typescript, `const suite: object = ${JSON.stringify(suite)};\nexport default suite;\n`);
    const { stdout } = expectSuccess(await bench({ suite: json, out: first }));
    expectSuccess(await bench({ suite: typescript, out: second }));
    expect(results(second)).toEqual(results(first));
    expect(stdout).toContain('1  =1+1, "near"');
    expect(readRows(first, "summary.csv")[0]).toMatchObject({ model: `'=1+1, "near"`, params: '{"k":3}' });
    expect(readRows(first, "trials.csv").map(({ status }) => status)).toEqual(["failed", "ok", "ok"]);
    expect(existsSync(join(first, "models/simulated/11near.plain.42.pdm"))).toBe(true);
  });

  it("finishes its other arms when one fails, names it and exits non-zero", async () => {
    const [path, out] = [newPath("suite.json"), newPath()];
    writeFileSync(
      path,
      JSON.stringify({ ...suite, models: [{ name: "knn", params: { k: 1e6 } }, { name: "naive-bayes" }] }),
    );
    const { status, stdout, stderr } = await bench({ suite: path, out });
    expect(status).toBe(1);
    expect(stderr).toContain("error: knn.plain failed on simulated, seed 42: knn: k is 1000000");
    expect(stdout).toContain("naive-bayes");
  });
});

it.each([
  ["all13", "24 arms", "504 fits"],
  ["benchmarks/suites/examples/author-settings.ts", "6 arms", "36 fits"],
  ["benchmarks/suites/examples/frontier-candidates.ts", "6 arms", "180 fits"],
  ["benchmarks/suites/examples/notebook-defaults.json", "8 arms", "48 fits"],
])("plans %s with --dry-run, and writes nothing", async (suite, arms, fits) => {
  const out = newPath();
  expect(expectSuccess(await bench({ suite, dataset: "simulated", "dry-run": true, out })).stdout).toMatch(
    new RegExp(`${arms}.*${fits}`),
  );
  expect(existsSync(out)).toBe(false);
});

it("lists every classifier with its implementation, and explains itself", async () => {
  const { stdout } = expectSuccess(await pdmbench(["list"]));
  for (const { name, implementation } of registry.classifiers)
    expect(stdout.replace(/ +/g, " ")).toContain(`${name} ${implementation}`);
  expect(expectSuccess(await pdmbench(["bench", "--help"])).stdout).toContain("--suite <name|file>");
});
