import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy, mean, sum } from "@pdmbench/core";
import { label, loadNasa } from "@pdmbench/data";
import { scopesOf } from "@pdmbench/run-folder";
import { beforeAll, expect, it } from "vitest";
import { positiveCounts } from "../packages/report/dist/leaderboard/positives.js";
import { chromiumPath, pageOpener, tableRows } from "./browser.js";
import { expectRefusal, expectSuccess, pdmbench, root } from "./command.js";
import { nasaFolder, scratch } from "./environment.js";
import { readRows } from "./files.js";

const newPath = scratch();
const open = pageOpener();
const results = (name) => join(root, "benchmarks/results", name);
const out = newPath();
const setting = { dataset: "FD001", horizon: 30, split: "official", scored: "last-cycle" };
const studyOf = (fields) =>
  newPath.file("study.json", JSON.stringify({ name: "<b>=mine", citation: "None.", setting, ...fields }));
let rows = [];

beforeAll(async () => {
  const own = [
    { model: "sound", figures: { accuracy: ".92", precision: "1.0", recall: ".68", f1: ".81" } },
    { model: "too high", figures: { precision: ".50", recall: ".50", f1: ".52" } },
    { model: "other rows", figures: { accuracy: ".99", precision: ".80", recall: ".80", f1: ".80" } },
    { model: "other horizon", figures: { f1: ".9" }, setting: { ...setting, horizon: 15 } },
  ];
  expectSuccess(await pdmbench(["leaderboard", "--study", studyOf({ rows: own }), "--out", out]));
  rows = readRows(out, "leaderboard.csv");
});

it("ranks together only rows of one setting and metric, from best to worst", () => {
  const ranked = rows.filter(({ rank }) => rank !== null);
  for (const own of groupBy(ranked, (row) =>
    [row.dataset, row.horizon, row.split, row.share, row.scored, row.ranked_by].join(),
  ).values()) {
    const figures = own.map((row) => row[row.ranked_by]);
    expect(own.map(({ rank }) => rank)).toEqual(
      figures.map((figure) => 1 + figures.filter((other) => other > figure).length),
    );
  }
  expect(new Set(ranked.filter(({ scored }) => scored === "last-cycle-50").map(({ study }) => study))).toEqual(
    new Set(["all13", "frontier", "optimizers", "rul-search", "Azure's LSTM", "umbertogriffo's LSTM"]),
  );
  expect(
    rows.filter(({ rank }) => rank === null).map(({ study, reason }) => `${study}: ${reason.split(/[ .]/)[0]}`),
  ).toEqual([
    ...new Array(3).fill("Al Hasib et al. (2023): Unverified"),
    ...new Array(6).fill("Özcan (2026): Unverified"),
    "<b>=mine: No",
  ]);
});

it("gives a measured row the mean of its seeds", () => {
  const seeds = readRows(results("nlgwo"), "summary.csv").filter(
    ({ variant, scope }) => variant === "gaussian-20x35" && scope === "official-test",
  );
  const row = rows.find(({ variant, split }) => variant === "gaussian-20x35" && split === "official");
  expect(row).toMatchObject({ source: "measured", runs: 10, inputs: "14 sensors" });
  expect(row.f1).toBeCloseTo(mean(seeds.map(({ f1 }) => f1)), 12);
});

it("notes where a reported row's figures cannot all hold", () => {
  const noteOf = (name) => rows.find(({ model }) => model === name).notes;
  expect(noteOf("sound")).toBe(null);
  expect(noteOf("too high")).toBe("Its precision and recall give an F1 of 0.500, and .52 is reported.");
  expect(noteOf("other rows")).toMatch(/imply that 1.2% to 3.8% of the rows are positive; in this data 25.0% are/);
  expect(noteOf("SVM + linear GWO")).toContain("an F1 of 0.757");
});

it.each([
  ["a quick", { quick: true }, "quick"],
  ["an unfinished", { status: "running" }, "incomplete"],
  ["a failed", { status: "failed" }, "incomplete"],
  ["a simulated", { origin: "simulated" }, "simulated"],
  ["a modified", { origin: "modified" }, "modified"],
])("leaves %s run off, and says so", async (_, { origin = "nasa", ...changes }, reason) => {
  const [run, folder] = [newPath(), newPath()];
  cpSync(results("rul-search"), run, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(run, "run.json"), "utf8"));
  writeFileSync(
    join(run, "run.json"),
    JSON.stringify({ ...manifest, ...changes, datasets: [{ ...manifest.datasets[0], origin }] }),
  );
  expect(expectSuccess(await pdmbench(["leaderboard", run, "--out", folder])).stderr).toContain(reason);
  expect(new Set(readRows(folder, "leaderboard.csv").map(({ source }) => source))).toEqual(new Set(["reported"]));
});

it.each([
  ["a figure that is not as printed", { rows: [{ model: "m", figures: { f1: "90%" } }] }, "as it was printed"],
  ["no setting", { setting: undefined, rows: [{ model: "m", figures: {} }] }, 'needs a "setting"'],
  ["a link that is a script", { url: "javascript:alert(1)", rows: [{ model: "m", figures: {} }] }, "url: Invalid URL"],
])("refuses a study with %s", async (_, fields, message) => {
  expectRefusal(await pdmbench(["leaderboard", "--study", studyOf(fields), "--out", newPath()]), message);
});

it.skipIf(!chromiumPath)(
  "shows both papers' models in one table, with the runs' own figures (needs Chromium)",
  async () => {
    const page = await open(join(out, "leaderboard.html"));
    expect([await page.locator("b").count(), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      0, 375,
    ]);
    const shown = await tableRows(page, "cross-study-1");
    expect(shown.filter(({ Study }) => Study === "nlgwo")).toHaveLength(3);
    const best = readRows(results("all13"), "summary.csv").filter(
      (row) => row.dataset === "FD001" && row.scope === "all-cycles" && row.best_variant,
    );
    expect(
      shown
        .filter(({ Study, Inputs }) => Study === "all13" && Inputs !== "none")
        .map(({ Model, F1 }) => `${Model} ${F1}`)
        .sort(),
    ).toEqual(best.map(({ model, variant, f1 }) => `${model} (${variant}) ${f1.toFixed(3)}`).sort());
    await page.click('[data-name="cross-study-1"] th:nth-child(2)');
    expect((await tableRows(page, "cross-study-1"))[0].Model).toBe("age-only (plain)");
  },
);

it.skipIf(!nasaFolder)("checks against the shares of positives that NASA's files have (needs CMAPSS_DIR)", async () => {
  for (const [name, counts] of Object.entries(positiveCounts)) {
    const { train, test } = await loadNasa(name);
    const parts = [
      ["train", { label: label(train, 30).target }],
      ...scopesOf({ folds: [], test: { unit: test.unit, label: label(test, 30).target } }),
    ];
    expect(Object.fromEntries(parts.map(([scope, part]) => [scope, [sum(part.label), part.label.length]]))).toEqual(
      counts,
    );
  }
});
