import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { root } from "../command.js";

// As in a user's own shell: nothing of the pnpm that runs these tests, and no way round the ONNX runtime's script.
const plain = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|cafile|nodedir))|pnpm_|INIT_CWD|NODE_PATH|VITEST|ONNXRUNTIME)/.test(name),
  ),
);

/** Runs a program to its end, and returns its output. */
export async function run(cwd, program, values, env = {}) {
  const { stdout } = await promisify(execFile)(program, values, {
    cwd,
    env: { ...plain, ...env },
    maxBuffer: 2 ** 28,
  }).catch((error) => {
    throw new Error(`${program} ${values.join(" ")} failed:\n${error.stdout}${error.stderr}`);
  });
  return stdout;
}

/** The checkout's files as they are now, committed to a new repository. */
export async function copyOfRepo(folder) {
  const files = (await run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).split("\0");
  for (const file of files.filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(folder, file));
  for (const values of [
    ["init", "-b", "main"],
    ["config", "user.name", "test"],
    ["config", "user.email", "test@localhost"],
    ["add", "-A"],
    ["commit", "-m", "Copy"],
  ])
    await run(folder, "git", values);
  return folder;
}

export async function expectQuickRun(folder, runner) {
  const output = await run(folder, runner[0], [
    ...runner.slice(1),
    "pdmbench",
    "bench",
    "--suite",
    "all13",
    "--dataset",
    "simulated",
    "--quick",
  ]);
  expect(output).toMatch(/^24 {2}\S+/m);
  expect(output).toContain("Verdict");
}
