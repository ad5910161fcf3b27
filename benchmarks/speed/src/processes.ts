import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { maxBy, sum } from "@pdmbench/core";
import { now } from "./clock.js";

export interface Measured {
  readonly seconds: number;
  /** The most that the process and its descendants held at once, sampled once a second. */
  readonly peakBytes: number;
  readonly output: string;
  /** The second at which each line of the output came. */
  readonly lineEnds: readonly number[];
}

/** Runs a program from start to end. */
export async function measure(
  program: string,
  values: readonly string[],
  env: NodeJS.ProcessEnv = {},
  errors: "inherit" | "ignore" = "inherit",
): Promise<Measured> {
  const start = now();
  const child = spawn(program, values, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", errors] });
  let peakBytes = 0;
  const sampler = setInterval(async () => {
    const bytes = await residentBytes(child.pid);
    peakBytes = Math.max(peakBytes, bytes);
  }, 1000);
  let output = "";
  const lineEnds: number[] = [];
  createInterface(child.stdout).on("line", (line) => {
    output += `${line}\n`;
    lineEnds.push(now() - start);
  });
  const [status] = await once(child, "close").finally(() => clearInterval(sampler));
  if (status !== 0) throw new Error(`${[program, ...values].join(" ")} ended with status ${status}.`);
  return { seconds: now() - start, peakBytes, output, lineEnds };
}

async function residentBytes(root: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const table = stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent: number | undefined): number =>
    sum(table.map(([pid, ppid, kilobytes]) => (pid === parent ? kilobytes * 1024 : ppid === parent ? below(pid) : 0)));
  return below(root);
}

export const command: string = fileURLToPath(new URL("main.js", import.meta.resolve("pdmbench")));

export async function fastestOf(runs: number, ...run: Parameters<typeof measure>): Promise<Measured> {
  const all: Measured[] = [];
  while (all.length < runs) all.push(await measure(...run));
  return maxBy(all, ({ seconds }) => -seconds);
}

/** Runs a script of `benchmarks/peers`, with one thread in each process. */
export function runPeer(
  python: string,
  [script, ...values]: readonly string[],
  env: NodeJS.ProcessEnv = {},
  runs = 1,
): Promise<Measured> {
  const common = { OMP_NUM_THREADS: "1", PYTHONUNBUFFERED: "1", PYTHONWARNINGS: "ignore" };
  return fastestOf(runs, python, [benchmarksPath(`peers/${script}`), ...values], { ...common, ...env });
}

/** Runs `pdmbench bench` with these options, having removed `out`. */
export async function bench(
  options: { readonly out: string } & Readonly<Record<string, string | true | undefined>>,
  errors?: "ignore",
): Promise<Measured> {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, ...(value === true ? [] : [value])],
  );
  await rm(options.out, { recursive: true, force: true });
  return measure(process.execPath, [command, "bench", ...flags], {}, errors);
}

/** A path under `benchmarks`. */
export function benchmarksPath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function machine(): string {
  return `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
}
