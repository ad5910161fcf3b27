// Packs every package into a folder, beside a package.json with which npm or pnpm installs them there.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pnpm, published, tarballOf } from "./packages.js";

const NAME = "pdmbench-packed";
const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "packed");
const path = join(folder, "package.json");
if (existsSync(path) && JSON.parse(readFileSync(path, "utf8")).name !== NAME) {
  console.error(`error: ${folder} is another project. Name a new folder.`);
  process.exit(1);
}

await import("./build.js");
mkdirSync(folder, { recursive: true });
pnpm("pack --recursive --filter=./packages/* --filter=./apps/* --filter=!./benchmarks/speed --filter=./benchmarks/*", {
  env: { npm_config_pack_destination: folder },
});
const tarballs = Object.fromEntries(published().map((entry) => [entry.name, `file:${tarballOf(entry)}`]));
const project = { name: NAME, private: true, type: "module", dependencies: tarballs, pnpm: { overrides: tarballs } };
writeFileSync(path, `${JSON.stringify(project, null, 2)}\n`);
console.log(folder);
