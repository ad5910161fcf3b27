import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, messageOf } from "@pdmbench/core";
import { pathName } from "@pdmbench/run-folder";
import type { Registry } from "@pdmbench/study";
import { fileDigest, packageDigest, packageFolder } from "./code-digest.js";
import { importFile } from "./modules.js";
import { type Exported, type Kind, nounOf, pluginsAmong } from "./plugin-shapes.js";
import { registry as builtIn } from "./registry.js";

export interface Plugin {
  /** As the user named it. */
  readonly source: string;
  readonly path: string;
  /** Changes whenever its code does. */
  readonly digest: string;
  readonly exported: readonly Exported[];
}

/** The built-in registry with these packages and files added. Loading one runs it. */
export async function loadPlugins(sources: readonly string[] = []): Promise<{ registry: Registry; plugins: Plugin[] }> {
  const plugins: Plugin[] = [];
  for (const source of sources) {
    const plugin = await loadPlugin(source);
    if (!plugins.some(({ path }) => path === plugin.path)) plugins.push(plugin);
  }
  const withAdded = <Each extends Kind>(kind: Each): Registry[Each] => {
    const all: Exported["value"][] = [...builtIn[kind]];
    const owners = new Map(all.map(({ name }) => [pathName(name).toLowerCase(), "pdmbench itself"]));
    for (const { source, exported } of plugins) {
      for (const { value } of exported.filter((item) => item.kind === kind)) {
        const stem = pathName(value.name).toLowerCase();
        if (owners.has(stem))
          throw new InputError(
            `Two ${nounOf(kind)}s are named "${value.name}", from ${owners.get(stem)} and from ${source}. Rename one.`,
          );
        owners.set(stem, source);
        all.push(value);
      }
    }
    return all as unknown as Registry[Each];
  };
  return {
    registry: {
      classifiers: withAdded("classifiers"),
      optimizers: withAdded("optimizers"),
      resamplers: withAdded("resamplers"),
    },
    plugins,
  };
}

async function loadPlugin(source: string): Promise<Plugin> {
  const { path, folder } = await locate(source);
  try {
    const [exports, digest] = [await importFile(path), folder ? packageDigest(folder) : await fileDigest(path)];
    return { source, path, digest, exported: pluginsAmong(exports, source) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Plug-in ${source} cannot be loaded: ${messageOf(error).replace(/\s+/g, " ").trim()}`);
  }
}

/** A package is looked for from the working folder, and then from where the command is installed. */
async function locate(source: string): Promise<{ path: string; folder?: string }> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (stats?.isFile()) return { path: resolve(source) };
  const { createJiti } = await import("jiti");
  if (stats && existsSync(join(source, "package.json"))) {
    const from = createJiti(resolve(source, "package.json"));
    const entry = from.esmResolve(from("./package.json").name, { try: true }) ?? from.esmResolve("./", { try: true });
    if (entry) return { path: fileURLToPath(entry), folder: resolve(source) };
  }
  for (const from of [process.cwd(), import.meta.dirname]) {
    const entry = createJiti(join(from, "package.json")).esmResolve(source, { try: true });
    if (entry?.startsWith("file:")) return { path: fileURLToPath(entry), folder: packageFolder(source, from) };
  }
  throw new InputError(`Plug-in ${source} is neither a file nor an installed package.`);
}
