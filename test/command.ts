import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function node(values, env = {}) {
  return new Promise((resolve) => {
    // A closed port on loopback stands for NASA's server, so no test can reach the network.
    const environment = { ...process.env, PDMBENCH_DATA_URL: "http://127.0.0.1:1/", ...env };
    execFile(process.execPath, values, { cwd: root, env: environment }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the built command. */
export const pdmbench = (values, env) => node(["apps/bench/dist/main.js", ...values], env);

/** Runs `pdmbench bench`, with `true` for a flag that takes no value. */
export function bench(options, env) {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, String(value)],
  );
  return pdmbench(["bench", ...flags], env);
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
