import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@pdmbench/core";
import { defaultWorkers } from "@pdmbench/study";
import { beforeAll, expect, it } from "vitest";
import { cpuQuota } from "../packages/study/dist/cpu-quota.js";
import { bench, expectSuccess, start, until } from "./command.js";
import { scratch } from "./environment.js";
import { contents, readRows } from "./files.js";
import { isAlive, probeStudy, resultsOf } from "./probe.js";

const newPath = scratch();
const WORKERS = 2;
const unbroken = { folder: newPath(), fits: 0 };

beforeAll(async () => {
  const { options, fits } = probeStudy(newPath);
  expectSuccess(await bench({ ...options, workers: 1, out: unbroken.folder }));
  unbroken.fits = fits().length;
});

/** Starts the study, and stops it with this signal once so many more fits have begun. */
async function interrupt({ options, fits }, out, more, signal, delay = 0) {
  const before = fits().length;
  const { child, ended } = start("bench", { ...options, workers: WORKERS, out });
  await until(() => fits().length >= before + more || child.exitCode !== null);
  await sleep(delay);
  child.kill(signal);
  return ended;
}

it("gives the same bytes after being killed at 20 random moments, and loses only the tasks in flight", async () => {
  const [study, out, random] = [probeStudy(newPath), newPath(), new Random("kills")];
  for (let kill = 0; kill < 20; kill++) {
    const { status } = await interrupt(
      study,
      out,
      1 + random.below(unbroken.fits / 14),
      kill % 5 === 0 ? "SIGINT" : "SIGKILL",
      random.below(15),
    );
    expect(status).not.toBe(0);
  }
  expectSuccess(await bench({ ...study.options, out }));
  expect(resultsOf(out)).toEqual(resultsOf(unbroken.folder));
  // Each worker may have one task running, and one on its way into the journal.
  expect(study.fits().length - unbroken.fits).toBeLessThanOrEqual(20 * 2 * WORKERS);
});

it("makes a torn journal entry again", async () => {
  const [study, out] = [probeStudy(newPath), newPath()];
  await interrupt(study, out, 60, "SIGKILL");
  const entries = Object.keys(contents(out, "journal")).map((name) => join(out, "journal", name));
  expect(entries.length).toBeGreaterThan(5);
  for (const [at, path] of entries.entries())
    if (at % 2 === 0) truncateSync(path, at % 4 === 0 ? 0 : statSync(path).size - 9);
  expectSuccess(await bench({ ...study.options, out }));
  expect(resultsOf(out)).toEqual(resultsOf(unbroken.folder));
});

it("stops with the cause when the disk is full, and goes on once there is room", async () => {
  const [{ options }, out] = [probeStudy(newPath), newPath()];
  const full = newPath.file(
    "full.cjs",
    `const fs = require("node:fs"), { write } = fs;
    let room = Number(process.env.ROOM);
    fs.write = (file, bytes, ...rest) => (room -= bytes.length) > 0 ? write(file, bytes, ...rest)
      : write(file, bytes.slice(0, 7), () => rest.at(-1)(Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" })));`,
  );
  for (const ROOM of ["100", "200000", "600000"]) {
    const { status, stderr } = await bench(
      { ...options, out },
      { NODE_OPTIONS: `--require ${JSON.stringify(full)}`, ROOM },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/error: ENOSPC.*\nThe disk is full[^\n]*\n$/)]);
  }
  expectSuccess(await bench({ ...options, out }));
  expect(resultsOf(out)).toEqual(resultsOf(unbroken.folder));
});

it("computes only what is new, damaged or made by other code", async () => {
  const [{ options, fits }, out] = [probeStudy(newPath), newPath()];
  const added = async (more) => {
    const before = fits().length;
    expectSuccess(await bench({ ...options, variants: "grid", models: "probe", out, ...more }));
    return fits().length - before;
  };
  expect(await added()).toBe(10);
  const first = contents(out);
  expect(await added()).toBe(0);
  expect(contents(out)).toEqual(first);
  expect(await added({ models: "probe,other" })).toBe(4);
  expect(await added({ runs: 2 })).toBe(10);
  truncateSync(join(out, "predictions/simulated/probe.grid.43.csv"), 100);
  expect(await added({ runs: 2 })).toBe(10);
  appendFileSync(options.plugin, "\nprobe.cost = () => 1;");
  expect(await added()).toBe(10);
});

it("refuses a second run in the folder while the first lives, and leaves no worker once that is killed", async () => {
  const [{ options, fits }, out, temporary] = [probeStudy(newPath, "for (;;);"), newPath(), newPath()];
  mkdirSync(temporary);
  const { child } = start("bench", { ...options, workers: WORKERS, out }, { TMPDIR: temporary });
  await until(() => fits().length === WORKERS);
  const { status, stderr } = await bench({ ...options, out });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Another pdmbench command is at work")]);
  child.kill("SIGKILL");
  await until(() => fits().every((line) => !isAlive(Number.parseInt(line, 10))));
  expect(readdirSync(temporary)).toEqual([]);
});

it("replaces a worker that dies or runs out of memory, and tries its task again", async () => {
  const act =
    'const count = fits.split("\\n").length; if (count === 5) process.kill(process.pid, "SIGKILL"); if (count === 30) new ArrayBuffer(2 ** 50);';
  const [{ options, fits }, out] = [probeStudy(newPath, act), newPath()];
  expectSuccess(await bench({ ...options, workers: 1, out }));
  expect(resultsOf(out)).toEqual(resultsOf(unbroken.folder));
  expect([fits().length, new Set(fits().map((line) => Number.parseInt(line, 10))).size]).toEqual([
    unbroken.fits + 2,
    3,
  ]);
});

it("fails by name an arm that keeps killing workers, finishes the others, and never keeps the crash", async () => {
  const [{ options }, out] = [probeStudy(newPath, "if (tag && process.env.CRASH) process.exit(3);"), newPath()];
  const { status, stderr } = await bench({ ...options, out }, { CRASH: "1" });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/error: other.grid failed on simulated, seed 42: Its worker died on each of 3 tries/),
  ]);
  expect(new Set(readRows(out, "summary.csv").map(({ model }) => model))).toEqual(
    new Set(["probe", "lightgbm", "always-healthy"]),
  );
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain("INCOMPLETE: other.grid");
  expectSuccess(await bench({ ...options, out }));
  expect(resultsOf(out)).toEqual(resultsOf(unbroken.folder));
});

it.each([
  [
    {
      "/proc/self/cgroup": "0::/a/b",
      "/sys/fs/cgroup/a/b/cpu.max": "max 100000",
      "/sys/fs/cgroup/a/cpu.max": "150000 100000",
    },
    2,
  ],
  [{ "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "300000", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000" }, 3],
  [
    { "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000" },
    Number.POSITIVE_INFINITY,
  ],
])("reads a container's CPU limit from %j", (files, cores) => expect(cpuQuota((path) => files[path])).toBe(cores));

it("starts one worker where there is memory for no more", () => expect(defaultWorkers(undefined, 2 ** 30)).toBe(1));
