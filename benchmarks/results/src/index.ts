import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of each run that is kept here. */
export function resultFolders(): string[] {
  const root = fileURLToPath(new URL("..", import.meta.url));
  return readdirSync(root)
    .sort()
    .map((name) => join(root, name))
    .filter((folder) => existsSync(join(folder, "run.json")));
}
