import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "./command.js";
import { run } from "./install/shell.js";

export const exampleOf = ({ path }) => readFileSync(join(path, "README.md"), "utf8").match(/```ts\n(.*?)```/s)[1];

/** Type-checks and runs the examples of these packages' READMEs, in a folder where they are installed. */
export async function expectExamplesToRun(folder, packages) {
  const files = packages.map((entry) => {
    const file = `${entry.name.split("/").at(-1)}.ts`;
    writeFileSync(join(folder, file), exampleOf(entry));
    return file;
  });
  const options = "--strict --module nodenext --target es2023 --types node".split(" ");
  await run(folder, join(root, "node_modules/.bin/tsc"), [...files, ...options]);
  for (const file of files) expect(await run(folder, "node", [file.replace(/ts$/, "js")]), file).not.toBe("");
}
