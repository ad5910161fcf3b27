import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess, pdmbench, root } from "./command.js";
import { scratch } from "./environment.js";
import { readRows } from "./files.js";

const newPath = scratch();
const { file } = newPath;
const small = { suite: "all13", dataset: "simulated", quick: true, variants: "plain" };
const examplesIn = (page) =>
  Array.from(readFileSync(join(root, "docs", page), "utf8").matchAll(/```ts\n(.*?)```/gs), ([, code]) => code);
const [optimizerExample] = examplesIn("adding-an-optimizer.md");
const [classifierExample, resamplerExample] = examplesIn("adding-a-classifier.md");

it("runs the guides' optimizer, classifier and resampler from TypeScript files outside any project", async () => {
  const plugin = [optimizerExample, classifierExample, resamplerExample].map((code) => file("plugin.ts", code));
  const variants = [{ name: "thinned", resampler: { name: "undersample" } }];
  const suite = file("suite.json", JSON.stringify({ name: "mine", variants, models: [{ name: "centroid" }] }));
  const out = newPath();
  expectSuccess(await bench({ suite, dataset: "simulated", quick: true, optimizer: "halving", plugin, out }));
  const [row] = readRows(out, "summary.csv");
  expect(row).toMatchObject({ model: "centroid", variant: "thinned-halving", trials: 6 });
  expect(row.roc_auc).toBeGreaterThan(0.8);
  expect(expectSuccess(await pdmbench(["list", "--plugin", plugin[0]])).stdout).toContain("halving");
});

it("loads an installed package, and adds its classifier to a suite by name", async () => {
  const project = newPath();
  const folder = join(project, "node_modules/first-column");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ name: "first-column", type: "module", exports: { import: "./main.js" } }),
  );
  writeFileSync(
    join(folder, "main.js"),
    `const model = { score: async ({ cycle }) => Float64Array.from(cycle, (age) => age - 150), save: () => new Uint8Array(1), dispose() {} };
    const params = { safeParse: (data) => ({ success: true, data }) };
    export default { name: "age", implementation: "mine", scale: "margin", params, space: {}, fit: async () => model, load: async () => model };`,
  );
  const out = newPath();
  expectSuccess(await bench({ ...small, plugin: "first-column", models: "naive-bayes,age", out }, {}, project));
  for (const { cycle, score } of readRows(out, "predictions/simulated/age.plain.42.csv").slice(0, 50))
    expect(score).toBe(cycle - 150);
  expect(readRows(out, "tests.csv").some(({ b }) => b === "age.plain")).toBe(true);
});

it("gives new results once a file that the plug-in imports is edited", async () => {
  const setting = file("setting.ts", "export const sign: number = 1;");
  const code = `import { sign } from "./${basename(setting)}";\n${classifierExample.replace("let margin = bias;", "let margin = sign * 1000;")}`;
  const options = { ...small, plugin: file("plugin.ts", code), models: "centroid", out: newPath() };
  const recall = async () => expectSuccess(await bench(options)) && readRows(options.out, "summary.csv")[0].recall;
  expect(await recall()).toBe(1);
  writeFileSync(setting, "export const sign: number = -1;");
  expect(await recall()).toBe(0);
});

it.each([
  ["a missing plug-in", "no-such-plugin", "neither a file nor an installed package"],
  ["one that throws", file("plugin.js", 'throw new Error("no licence");'), "cannot be loaded: no licence"],
  [
    "one that exports nothing of use",
    file("plugin.js", "export default 3;"),
    "exports no optimizer, classifier or resampler",
  ],
  [
    "an optimizer without options",
    file("plugin.js", 'export default { name: "x", start() {} };'),
    "options: It must be a zod schema",
  ],
  [
    "a classifier without load",
    file("plugin.ts", classifierExample.replace("load: kind.load,", "")),
    "load: It must be a function",
  ],
  [
    "an optimizer that starts no search",
    file("plugin.ts", optimizerExample.replace("ask:", "next:")),
    "must return an object with ask and tell",
  ],
  [
    "two of one name",
    [file("a.ts", optimizerExample), file("b.ts", optimizerExample)],
    /Two optimizers are named "halving", from \S+a.ts and from \S+b.ts/,
  ],
  ["a built-in's name", file("plugin.ts", optimizerExample.replace('"halving"', '"GWO"')), "from pdmbench itself"],
])("refuses %s before any training", async (_, plugin, message) => {
  const out = newPath();
  expectRefusal(await bench({ ...small, plugin, optimizer: "halving", out }), message);
  expect(existsSync(out)).toBe(false);
});
