import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "vitest";
import { published } from "../scripts/packages.js";
import { root } from "./command.js";
import { scratch } from "./environment.js";
import { expectExamplesToRun } from "./examples.js";

const newPath = scratch();

it("type-checks and runs the example of every package's README", async () => {
  const [folder, packages] = [newPath(), published()];
  for (const { name, path } of [...packages, { name: "@types/node", path: join(root, "node_modules/@types/node") }]) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link);
  }
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  await expectExamplesToRun(folder, packages);
});
