import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "vitest";
import { scratch } from "../environment.js";
import { copyOfRepo, expectQuickRun, run } from "./shell.js";

const path = scratch();

it("runs all13 after npm installs the repository from git", async () => {
  const [repo, folder] = [await copyOfRepo(path("repo")), path("project")];
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", ["install", "--no-audit", "--prefer-offline", `git+file://${repo}`]);
  await expectQuickRun(folder, ["npx"]);
});
