import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { digestOf, InputError } from "@pdmbench/core";
import { type Manifest, readManifest } from "./manifest.js";

const TABLES = ["summary.csv", "tests.csv", "trials.csv", "curves.csv"];

/** A missing table's is empty. */
export async function checksumsOf(folder: string, tables: readonly string[] = TABLES): Promise<Record<string, string>> {
  const checksumOf = (name: string): Promise<string> => readFile(join(folder, name)).then(digestOf, () => "");
  return Object.fromEntries(await Promise.all(tables.map(async (name) => [name, await checksumOf(name)])));
}

/** The manifest of a run whose last command came to its end, and whose tables are as it left them. */
export async function readFinished(folder: string, tables?: readonly string[]): Promise<Manifest> {
  const manifest = await readManifest(folder);
  if (manifest.status === "running")
    throw new InputError(`${folder} holds a run that has not finished. Wait for it, or run its command again.`);
  for (const [name, checksum] of Object.entries(await checksumsOf(folder, tables))) {
    if (checksum && checksum === (manifest.checksums[name] ?? checksum)) continue;
    throw new InputError(
      `${join(folder, name)} ${checksum ? "has been changed or damaged" : "is missing"}. Run the folder's command again.`,
    );
  }
  return manifest;
}
