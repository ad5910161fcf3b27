import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, onTestFinished } from "vitest";

/** NASA's files. Tests that need them skip without them, except in CI. */
export const nasaFolder = process.env.CMAPSS_DIR;
if (!nasaFolder && process.env.CI) throw new Error("Set CMAPSS_DIR: in CI, no test may skip.");

/** Returns what names a new path in a folder that is removed after the file's tests. Its `file` writes one. */
export function scratch() {
  const root = mkdtempSync(join(tmpdir(), "pdmbench-test-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  let count = 0;
  const newPath = (name = "folder") => join(root, `${count++}-${name}`);
  newPath.file = (name, content) => {
    const path = newPath(name);
    writeFileSync(path, content);
    return path;
  };
  return newPath;
}

/** Serves on loopback until the test ends, and returns the address. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** The first of these programs on the PATH. Tests that need it skip without it, except in CI. */
export function programFor(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found && process.env.CI) throw new Error(`Install ${names[0]}: in CI, no test may skip.`);
  return found;
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}
