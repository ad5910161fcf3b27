import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));

const main = `${root}apps/bench/dist/main.js`;

export function node(values, env = {}, cwd = root) {
  return new Promise((resolve) => {
    // A closed port on loopback stands for NASA's server, so no test can reach the network.
    const environment = { ...process.env, PDMBENCH_DATA_URL: "http://127.0.0.1:1/", ...env };
    execFile(process.execPath, values, { cwd, env: environment }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the built command. */
export const pdmbench = (values, env, cwd) => node([main, ...values], env, cwd);

/** Runs `pdmbench bench`, with `true` for a flag that takes no value, and an array for one that is repeated.
 * Explanations take a while, so they are left out unless `explain` is true. */
export function bench({ explain, ...options }, env, cwd) {
  return pdmbench(["bench", ...(explain ? [] : ["--no-explain"]), ...flagsOf(options)], env, cwd);
}

/** Starts a command, which is killed when the test ends if it has not ended by then. */
export function start(command, { explain, ...options }, env = {}) {
  const child = spawn(process.execPath, [main, command, ...flagsOf(options)], { env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (text) => (output[name] += text));
  onTestFinished(() => child.kill("SIGKILL"));
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export const until = (isMet) => vi.waitUntil(isMet, { timeout: 60_000, interval: 5 });

function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [value].flat().flatMap((one) => [`--${name}`, String(one)]),
  );
}

export function expectSuccess(result) {
  expect(result.status, result.stderr).toBe(0);
  return result;
}

export function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
}
