import { createRequire } from "node:module";
import { dirname, join } from "node:path";

interface PackageFile {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

const require = createRequire(import.meta.url);

export const own: PackageFile = require("../package.json");

/** Of this command, and of every package of ours that it rests on. */
export function packageVersions(): Record<string, string> {
  const versions = { [own.name]: own.version };
  const visit = ({ dependencies = {} }: PackageFile, from: NodeJS.Require): void => {
    for (const name of Object.keys(dependencies)) {
      if (name in versions || !(name.startsWith("@pdmbench/") || name === "onnxruntime-node")) continue;
      const entry = from.resolve(name);
      const file: PackageFile = from(join(dirname(entry), "../package.json"));
      versions[name] = file.version;
      visit(file, createRequire(entry));
    }
  };
  visit(own, require);
  return versions;
}
