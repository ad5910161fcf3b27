import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const main = `${root}apps/bench/dist/main.js`;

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

/** Runs `pdmbench bench`, with `true` for a flag that takes no value, and an array for one that is repeated. */
export function bench(options, env, cwd) {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [value].flat().flatMap((one) => [`--${name}`, String(one)]),
  );
  return pdmbench(["bench", ...flags], env, cwd);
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
