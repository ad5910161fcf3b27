import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, cpus } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { sum } from "@pdmbench/core";

export interface Measured {
  readonly seconds: number;
  /** The most that the process and its descendants held at once, sampled twice a second. */
  readonly peakBytes: number;
  readonly output: string;
}

/** Runs a program from start to end, with its errors and progress shown. */
export async function measure(
  program: string,
  values: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Measured> {
  const start = performance.now();
  const child = spawn(program, values, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  let peakBytes = 0;
  const sampler = setInterval(async () => {
    const bytes = await residentBytes(child.pid);
    peakBytes = Math.max(peakBytes, bytes);
  }, 500);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]).finally(() =>
    clearInterval(sampler),
  );
  if (status !== 0) throw new Error(`${program} ended with status ${status}.`);
  return { seconds: (performance.now() - start) / 1000, peakBytes, output };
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

/** Runs `pdmbench bench` with these options. */
export function bench(options: Readonly<Record<string, string | true | undefined>>): Promise<Measured> {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, ...(value === true ? [] : [value])],
  );
  return measure(process.execPath, [command, "bench", ...flags]);
}

/** A path under `benchmarks`. */
export function benchmarksPath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function machine(): string {
  return `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
}
