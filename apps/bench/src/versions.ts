import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageFolder } from "./code-digest.js";

const root = dirname(import.meta.dirname);

const packageFile = (folder: string): { name: string; version: string; dependencies?: object } =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folder of every package of ours that the command rests on, by name. */
export function ownPackages(): Map<string, string> {
  const found = new Map<string, string>();
  const visit = (from: string): void => {
    for (const name of Object.keys(packageFile(from).dependencies ?? {})) {
      const folder = name.startsWith("@pdmbench/") && !found.has(name) && packageFolder(name, from);
      if (!folder) continue;
      found.set(name, folder);
      visit(folder);
    }
  };
  visit(root);
  return new Map([...found].sort());
}

/** Of this command, of those packages, and of the ONNX runtime. */
export function packageVersions(): Record<string, string> {
  const packages = ownPackages();
  const runtime = packageFolder("onnxruntime-common", packages.get("@pdmbench/onnx") ?? root);
  const files = [root, ...packages.values(), ...(runtime ? [runtime] : [])].map(packageFile);
  return Object.fromEntries(files.map(({ name, version }) => [name, version]));
}
