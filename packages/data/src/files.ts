import { readFile, stat } from "node:fs/promises";
import { InputError } from "@pdmbench/core";
import type { TextFile } from "./tables/text-grid.js";

/** NASA's largest file is 10 MB, and a million rows in its layout take 170 MB. */
export const MOST_FILE_BYTES = 500 * 2 ** 20;

/** A file's bytes under its path, unless it is missing or over the limit. */
export async function readTextFile(path: string): Promise<TextFile> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new InputError(`${path} does not exist.`);
  if (found.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  if (found.size > MOST_FILE_BYTES)
    throw new InputError(`${path} is over the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB.`);
  return { name: path, bytes: await readFile(path) };
}
