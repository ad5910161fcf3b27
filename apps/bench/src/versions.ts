import { createRequire } from "node:module";
import { join } from "node:path";
import { packageFolder } from "./code-digest.js";

interface PackageFile {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

const require = createRequire(import.meta.url);

const own: PackageFile = require("../package.json");

/** Of this command, and of every package of ours that it rests on. */
export function packageVersions(): Record<string, string> {
  const versions = { [own.name]: own.version };
  const visit = ({ dependencies = {} }: PackageFile, from: string): void => {
    for (const name of Object.keys(dependencies)) {
      if (name in versions || !(name.startsWith("@pdmbench/") || name === "onnxruntime-common")) continue;
      const folder = packageFolder(name, from) ?? from;
      const file: PackageFile = require(join(folder, "package.json"));
      versions[name] = file.version;
      visit(file, folder);
    }
  };
  visit(own, import.meta.dirname);
  return versions;
}
