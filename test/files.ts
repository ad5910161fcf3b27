import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import Papa from "papaparse";

export function readRows(...path) {
  return Papa.parse(readFileSync(join(...path), "utf8"), { header: true, dynamicTyping: true, skipEmptyLines: true })
    .data;
}

/** Every file below a folder, by its relative path. */
export function contents(...path) {
  const folder = join(...path);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((file) => [relative(folder, file), readFileSync(file, "latin1")]));
}
