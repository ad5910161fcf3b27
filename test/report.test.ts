import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy, sum } from "@pdmbench/core";
import { beforeAll, describe, expect, it } from "vitest";
import { chromiumPath, inspectCharts, pageOpener, tableRows } from "./browser.js";
import { bench, expectRefusal, expectSuccess, pdmbench } from "./command.js";
import { programFor, scratch } from "./environment.js";
import { contents, readRows } from "./files.js";

const newPath = scratch();
const open = pageOpener();
const pdflatex = programFor("pdflatex");
const names = ["<script>alert(1)</script>", "=1+1", "a_b & 5%", "[x](y) | \\z"];
const models = names.map((name, at) => ({ name, classifier: "decision-tree", params: { depth: at + 1 } }));
const options = {
  all13: { suite: "all13" },
  nlgwo: { suite: "nlgwo", runs: 2 },
  "one model": { suite: "all13", models: "naive-bayes", variants: "plain" },
  "rul-search": { suite: "rul-search" },
  "odd names": { suite: newPath.file("suite.json", JSON.stringify({ name: "</title><b>x", models })) },
};
const runs = Object.fromEntries(Object.keys(options).map((name) => [name, newPath()]));

beforeAll(async () => {
  for (const [name, out] of Object.entries(runs))
    expectSuccess(await bench({ ...options[name], dataset: "simulated", quick: true, explain: true, out }));
});

describe.skipIf(!chromiumPath)("in a browser (needs Chromium)", () => {
  it.each([
    [
      "all13",
      "scores score-against-time family-smote roc precision-recall confusion calibration ranks-models pairs-models trace-1 traces-scaled engine risk-against-rul shap-agreement shap-lstm shap-xgboost",
    ],
    ["nlgwo", "decays convergence-svm trials-svm gaps-main-svm-gaussian-20x35 seeds-kappa ranks-ablation shap-cnn"],
    ["one model", "scores roc shap-naive-bayes"],
    ["rul-search", "rul-random-forest convergence-random-forest"],
    ["odd names", "scores"],
  ])(
    "the report of %s has marks and clear labels in every chart, sorts, and shows the CSV's numbers",
    async (name, wanted) => {
      const page = await open(join(runs[name], "report.html"));
      const charts = await inspectCharts(page);
      expect(charts.map((chart) => chart.name)).toEqual(
        expect.arrayContaining(wanted.split(" ").map((each) => `simulated-${each}`)),
      );
      expect(charts.filter(({ marks, faults }) => marks === 0 || faults.length > 0)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      expect(await page.textContent(".warning")).toContain("SIMULATED");

      const table = "simulated-ranking-all-cycles";
      const arms = groupBy(
        readRows(runs[name], "summary.csv").filter(({ scope }) => scope === "all-cycles"),
        ({ model, variant }) => `${model.replace(/^'/, "")}.${variant}`,
      );
      const shown = await tableRows(page, table);
      expect(shown).toHaveLength(arms.size);
      const [title, column, places] = name === "rul-search" ? ["MSE", "mse", 1] : ["F1", "f1", 3];
      for (const row of shown) {
        const seeds = arms.get(`${row.Model}.${row.Variant.replace("*", "") || "plain"}`);
        expect(row[title]).toBe((sum(seeds.map((seed) => seed[column])) / seeds.length).toFixed(places));
      }
      for (const sign of [-1, 1]) {
        await page.click(
          `[data-name="${table}"] th:text-is("${title}"), [data-name="${table}"] th > :text-is("${title}")`,
        );
        expect((await tableRows(page, table)).map((row) => row[title])).toEqual(
          shown.map((row) => row[title]).sort((a, b) => sign * (a - b)),
        );
      }
    },
  );

  it("keeps odd names as text in the page and its SVG files, and saves the files that the folder holds", async () => {
    const page = await open(join(runs["odd names"], "report.html"), 1200);
    expect(await page.title()).toContain("</title><b>x");
    expect([await page.locator("script").count(), await page.locator("b").count()]).toEqual([1, 0]);
    const files = contents(runs["odd names"], "report");
    const svgs = Object.entries(files)
      .filter(([name]) => name.endsWith(".svg"))
      .map(([, text]) => Buffer.from(text, "latin1").toString());
    const parsed = await page.evaluate(
      (texts) =>
        texts
          .map((text) => new DOMParser().parseFromString(text, "image/svg+xml"))
          .map((svg) => [svg.querySelectorAll("parsererror, script").length, svg.documentElement.textContent]),
      svgs,
    );
    expect(parsed.filter(([faults, text]) => faults > 0 || !text.includes("[simulated, quick]"))).toEqual([]);
    expect(parsed.some(([, text]) => text.includes("a_b & 5%") && text.includes("<script>"))).toBe(true);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.click('[data-file="simulated-ranking-all-cycles.tex"]'),
    ]);
    expect(readFileSync(await download.path(), "latin1")).toBe(files["simulated-ranking-all-cycles.tex"]);
  });
});

it("keeps odd names as text in CSV and Markdown", () => {
  expect(readFileSync(join(runs["odd names"], "summary.csv"), "utf8")).toContain(`,"'=1+1",`);
  const markdown = readFileSync(join(runs["odd names"], "report/simulated-ranking-all-cycles.md"), "utf8");
  for (const cell of ["\\<script\\>alert(1)\\</script\\>", "\\=1+1", "a\\_b \\& 5%", "\\[x\\](y) \\| \\\\z"])
    expect(markdown).toContain(`| ${cell} |`);
});

it.skipIf(!pdflatex)("writes LaTeX that compiles, odd names and all (needs pdflatex)", () => {
  const tables = Object.values(runs).flatMap((run) =>
    Object.entries(contents(run, "report")).filter(([name]) => name.endsWith(".tex")),
  );
  const body = tables.map(([, text]) => `${text}\\clearpage`).join("\n");
  const path = newPath.file(
    "tables.tex",
    Buffer.from(`\\documentclass{article}\\usepackage{booktabs}\\begin{document}${body}\\end{document}`, "latin1"),
  );
  expect(body).toContain("a\\_b \\& 5\\%");
  expect(String(execFileSync(pdflatex, ["-halt-on-error", "-draftmode", path], { cwd: join(path, "..") }))).toContain(
    "Transcript written",
  );
});

it("explains each model's better variant, with values that add up, on rows of both classes", () => {
  const best = readRows(runs.all13, "summary.csv").filter(
    ({ best_variant, scope }) => best_variant && scope === "all-cycles",
  );
  expect(readdirSync(join(runs.all13, "explanations/simulated")).sort()).toEqual(
    best.map(({ model, variant }) => `${model}.${variant}.42.csv`).sort(),
  );
  for (const { model, variant } of best) {
    const rows = [
      ...groupBy(
        readRows(runs.all13, `explanations/simulated/${model}.${variant}.42.csv`),
        ({ unit, cycle }) => `${unit} ${cycle}`,
      ),
    ];
    const scores = new Map(
      readRows(runs.all13, `predictions/simulated/${model}.${variant}.42.csv`)
        .filter(({ part }) => part === "test")
        .map(({ unit, cycle, score }) => [`${unit} ${cycle}`, score]),
    );
    expect(sum(rows.map(([, [{ label }]]) => label))).toBe(rows.length / 2);
    for (const [row, inputs] of rows) {
      const [{ base, output, scale }] = inputs;
      expect(scale).toBe(
        model === "svm"
          ? "margin"
          : ["knn", "decision-tree", "random-forest"].includes(model)
            ? "probability"
            : "log-odds",
      );
      expect(base + sum(inputs.map(({ shap }) => shap))).toBeCloseTo(output, 6);
      expect(scale === "log-odds" ? 1 / (1 + Math.exp(-output)) : output).toBeCloseTo(scores.get(row), 4);
    }
  }
});

function copyOfRun() {
  const copy = newPath();
  cpSync(runs["one model"], copy, { recursive: true });
  rmSync(join(copy, "report.html"));
  return copy;
}

it("makes the same page again from the folder alone", async () => {
  const copy = copyOfRun();
  expectSuccess(await pdmbench(["report", copy]));
  expect(readFileSync(join(copy, "report.html"), "utf8")).toBe(
    readFileSync(join(runs["one model"], "report.html"), "utf8"),
  );
});

it.each([
  ["unfinished", "run.json", (text) => text.replace('"finished"', '"running"'), "has not finished"],
  [
    "of a newer format",
    "run.json",
    (text) => text.replace(/"formatVersion": \d+/, '"formatVersion": 99'),
    "has format 99",
  ],
  ["without its manifest", "run.json", undefined, "is not a run's folder"],
  [
    "with its summary cut short",
    "summary.csv",
    (text) => text.replace(/.*\n$/, ""),
    "summary.csv has been changed or damaged",
  ],
  ["without its tests", "tests.csv", undefined, "tests.csv is missing"],
  [
    "with its predictions cut short",
    "predictions/simulated/naive-bayes.plain.42.csv",
    (text) => text.slice(0, 999),
    "changed or damaged",
  ],
])("refuses to report on a folder that is %s", async (_, name, damage, message) => {
  const copy = copyOfRun();
  if (damage) writeFileSync(join(copy, name), damage(readFileSync(join(copy, name), "utf8")));
  else rmSync(join(copy, name));
  expectRefusal(await pdmbench(["report", copy]), message);
  expect(existsSync(join(copy, "report.html"))).toBe(false);
});
