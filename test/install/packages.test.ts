import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { published, tarballOf } from "../../scripts/packages.js";
import { root } from "../command.js";
import { freePort, scratch } from "../environment.js";
import { exampleOf, expectExamplesToRun } from "../examples.js";
import { readRows } from "../files.js";
import { copyOfRepo, expectQuickRun, run } from "./shell.js";

const path = scratch();
const repo = path("repo");
let registry = "";
let verdaccio = null;

/** A new project that takes our packages from the registry on loopback. */
function project(content = {}) {
  const folder = path("project");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module", ...content }));
  writeFileSync(join(folder, ".npmrc"), `@pdmbench:registry=${registry}\nprefer-offline=true\naudit=false\n`);
  return folder;
}

beforeAll(async () => {
  const address = `127.0.0.1:${await freePort()}`;
  registry = `http://${address}/`;
  const config = path("verdaccio.yaml");
  const open = { access: "$all", publish: "$all" };
  // It has no uplinks, so nothing that is published here can leave the machine.
  writeFileSync(config, JSON.stringify({ storage: path("storage"), max_body_size: "300mb", packages: { "**": open } }));
  verdaccio = spawn(join(root, "test/node_modules/.bin/verdaccio"), ["--config", config, "--listen", address], {
    stdio: "ignore",
  });
  await vi.waitFor(() => fetch(`${registry}-/ping`), { timeout: 60_000, interval: 200 });
  await copyOfRepo(repo);
  await run(repo, "pnpm", ["install", "--frozen-lockfile", "--prefer-offline"]);
});
afterAll(() => verdaccio?.kill());

it("scaffolds an optimizer that passes its tests and runs a suite, with no file edited by hand", async () => {
  await run(repo, "pnpm", ["new:optimizer", "hill-climb"]);
  const out = path("run");
  await run(repo, "pnpm", [
    "bench",
    "--suite",
    "all13",
    "--dataset",
    "simulated",
    "--quick",
    "--models",
    "naive-bayes",
    "--optimizer",
    "hill-climb",
    "--out",
    out,
  ]);
  expect(readRows(out, "trials.csv").map(({ optimizer }) => optimizer)).toEqual(new Array(12).fill("hill-climb"));
  expect(
    await run(repo, "pnpm", ["exec", "vitest", "run", "packages/optimizer-hill-climb"], { NO_COLOR: "1" }),
  ).toMatch(/Tests +6 passed/);
});

describe("a release", () => {
  const tarballs = {};

  beforeAll(async () => {
    await run(repo, "pnpm", ["changeset", "version"]);
    await run(repo, "pnpm", ["format"]);
    const settings = path("npmrc");
    writeFileSync(settings, `registry=${registry}\n${registry.slice(5)}:_authToken=none\n`);
    await run(repo, "pnpm", ["release"], {
      npm_config_userconfig: settings,
      npm_config_registry: registry,
      NPM_CONFIG_REGISTRY: registry,
    });
    for (const entry of published()) {
      const { "dist-tags": tags } = await (await fetch(registry + entry.name)).json();
      tarballs[entry.name] = `file:${join(repo, "packed", tarballOf({ ...entry, version: tags.latest }))}`;
    }
  });

  it("passes publint and are-the-types-wrong, and publishes a scaffolded package with its changelog", async () => {
    expect((await (await fetch(`${registry}@pdmbench/optimizer-hill-climb`)).json())["dist-tags"].latest).toBe("0.1.0");
    expect(readFileSync(join(repo, "apps/bench/CHANGELOG.md"), "utf8")).toContain("Add the optimizer `hill-climb`.");
  });

  it("runs all13 after a plain npm install", async () => {
    const folder = project();
    await run(folder, "npm", ["install", tarballs.pdmbench]);
    await expectQuickRun(folder, ["npx"]);
  });

  it("runs all13 after a pnpm install of the packed folder", async () => {
    const folder = join(repo, "packed");
    await run(folder, "pnpm", ["install", "--ignore-workspace", "--prefer-offline", "--no-frozen-lockfile"]);
    await expectQuickRun(folder, ["npx"]);
  });

  it.each(published())(
    "installs $name from its tarball, and type-checks and runs its README's example",
    async (entry) => {
      const [{ name }, example] = [entry, exampleOf(entry)];
      const imported = Array.from(example.matchAll(/from "((?:@pdmbench\/|pdmbench)[^"]*)"/g), ([, other]) => other);
      expect(imported).toContain(name);
      const folder = project({
        dependencies: Object.fromEntries(imported.map((other) => [other, tarballs[other]])),
        devDependencies: { "@types/node": "20" },
      });
      await run(folder, "pnpm", ["install", "--no-frozen-lockfile"]);
      await expectExamplesToRun(folder, [entry]);
      if (!name.includes("optimizer")) return;
      const files = readdirSync(join(folder, "node_modules/.pnpm"), { recursive: true });
      expect(files.filter((file) => /\.(node|so|dylib|dll|wasm)$/.test(file))).toEqual([]);
    },
  );
});
