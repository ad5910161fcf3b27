import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess } from "./command.js";
import { scratch, serve } from "./environment.js";
import { contents } from "./files.js";

const newPath = scratch();
const small = { suite: "all13", dataset: "simulated", models: "naive-bayes" };

const { file } = newPath;

const suiteWith = (fields) => ({
  suite: file("suite.json", JSON.stringify({ name: "mine", models: [{ name: "naive-bayes" }], ...fields })),
});
const modelWith = (fields) => suiteWith({ models: [{ name: "naive-bayes", ...fields }] });

it.each([
  ["an unknown suite", { suite: "al13" }, 'Unknown suite "al13". Did you mean "all13"?'],
  ["an unknown model", { models: "svm,litegbm" }, 'Did you mean "lightgbm"?'],
  ["an unknown dataset", { dataset: "FD01" }, 'Did you mean "FD001"?'],
  ["an unknown variant", { variants: "smot" }, 'Did you mean "smote"?'],
  ["an unknown option", { sed: 1 }, "Did you mean --seed?"],
  ["no arm", { models: "gru", variants: "smote" }, "None of the chosen models"],
  ["a seed that is no number", { seed: "1.5" }, "whole number"],
  ["no workers", { workers: 0 }, "whole number from 1"],
  ["one class only", { horizon: 5000 }, "one class only"],
  ["fewer engines than folds", suiteWith({ folds: 101 }), "100 training engines, too few for 101 folds"],
  ["a missing folds file", { folds: "none.csv" }, "none.csv does not exist"],
  ["an engine in two folds", { folds: file("folds.csv", "unit,fold\n1,1\n1,2\n") }, "line 3: unit 1 appears twice"],
  ["an engine in no fold", { folds: file("folds.csv", "unit,fold\n1,1\n2,2\n") }, "unit 3 is in no fold"],
  ["a missing data folder", { dataset: "FD001", data: "none" }, "none does not exist"],
  ["a folder without the data", { dataset: "FD001", data: "scripts" }, "train_FD001.txt is not in scripts"],
  ["a broken zip", { dataset: "FD001", data: file("data.zip", "PK") }, "cannot be read as NASA's zip"],
  ["a missing suite file", { suite: "none.json" }, "none.json does not exist"],
  ["broken JSON", { suite: file("suite.json", "{\n name") }, "suite.json cannot be read"],
  ["broken TypeScript", { suite: file("suite.ts", "export default {{") }, "suite.ts cannot be read"],
  ["no default export", { suite: file("suite.ts", "export const suite = {};") }, "no default export"],
  ["a misspelt field", suiteWith({ horizen: 9 }), 'Unrecognized key: "horizen"'],
  ["a misspelt parameter", modelWith({ params: { smoothing: 1 } }), 'Model naive-bayes: Unrecognized key: "smoothing"'],
  ["a bad value in a grid", modelWith({ grid: { varianceSmoothing: [1, -1] } }), "varianceSmoothing: Too small"],
  [
    "a huge grid",
    modelWith({ grid: Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map((key) => [key, [1, 2, 3]])) }),
    "up to 10000 candidates",
  ],
  ["names that share a path", suiteWith({ models: [{ name: "naive-bayes" }, { name: "Naive-Bayes!" }] }), "is taken"],
])("refuses %s in one line, and writes nothing", async (_, options, message) => {
  const out = newPath();
  expectRefusal(await bench({ ...small, ...options, out }), message);
  expect(existsSync(out)).toBe(false);
});

it("names the ways out after a failed download, and caches nothing", async () => {
  const cache = newPath();
  const env = {
    CMAPSS_DIR: "",
    PDMBENCH_CACHE: cache,
    PDMBENCH_DATA_URL: await serve((_, response) => response.writeHead(404).end()),
  };
  expectRefusal(
    await bench({ suite: "all13", out: newPath() }, env),
    /HTTP 404.*--data.*CMAPSS_DIR.*--dataset simulated/,
  );
  expect(existsSync(cache)).toBe(false);
});

describe("--out", () => {
  const out = newPath();
  beforeAll(async () => void expectSuccess(await bench({ ...small, out })));

  it.each([{ horizon: 20 }, { quick: true }, suiteWith({})])(
    "that holds another study is left alone (%#)",
    async (options) => {
      const before = contents(out);
      expectRefusal(await bench({ ...small, ...options, out }), "holds another study");
      expect(contents(out)).toEqual(before);
    },
  );

  it.each([
    ["summary.csv", "mine", "not a pdmbench run"],
    ["run.json", '{"mine":true}', "not written by pdmbench"],
    ["run.json", "{", "cannot be read"],
    ["run.json", '{"format":"pdmbench-run","formatVersion":999}', "has format 999"],
  ])("that holds %s with %s is left alone", async (name, text, message) => {
    const folder = newPath();
    mkdirSync(folder);
    writeFileSync(join(folder, name), text);
    expectRefusal(await bench({ ...small, out: folder }), message);
    expectRefusal(await bench({ ...small, out: join(folder, name) }), "is a file");
    expect(contents(folder)).toEqual({ [name]: text });
  });
});
