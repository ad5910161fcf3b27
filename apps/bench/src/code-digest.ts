import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { digestOf } from "@pdmbench/core";
import { PROVIDED } from "./modules.js";

const CODE = /\.([cm]?[jt]s|json|wasm|node)$/;

/** The folder of the package that an import from inside `from` would reach. */
export function packageFolder(name: string, from: string): string | undefined {
  const places = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name)).find((folder) => existsSync(join(folder, "package.json")));
  return found && realpathSync(found);
}

/** The content of each code file below a folder, in the order of their names. */
function codeIn(folder: string): Uint8Array[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules" && !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? codeIn(path) : CODE.test(entry.name) ? readFileSync(path) : [];
    });
}

/** Changes with any code in the package or that part of it, or with the version of one that it depends on. */
export function packageDigest(folder: string, part = ""): string {
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const versions = Object.keys(dependencies).map((name) => {
    const found = packageFolder(name, folder);
    return found && !name.startsWith("@pdmbench/")
      ? JSON.parse(readFileSync(join(found, "package.json"), "utf8")).version
      : "";
  });
  return digestOf([codeIn(join(folder, part)), versions]).slice(0, 16);
}

/** Changes with the file, with any file that it imports, or with a package that they import. */
export async function fileDigest(path: string): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    absWorkingDir: dirname(path),
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    loader: { ".node": "binary", ".wasm": "binary" },
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
  const packages = new Set(
    imported.map((entry) => entry.path.split("/", entry.path.startsWith("@") ? 2 : 1).join("/")),
  );
  const folders = [...packages].flatMap((name) =>
    PROVIDED.includes(name) ? [] : (packageFolder(name, dirname(path)) ?? []),
  );
  return digestOf([outputFiles[0].contents, ...folders.map((folder) => packageDigest(folder))]).slice(0, 16);
}
