import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { findByName, InputError } from "@pdmbench/core";
import { unzipNasa } from "./archive.js";
import { type FetchOptions, fetchNasa } from "./download.js";
import { readTextFile } from "./files.js";
import { type Dataset, type Fleet, fingerprint } from "./fleet.js";
import { type Subset, subsets } from "./manifest.js";
import { readFleet } from "./nasa-format.js";
import type { TextFile } from "./tables/text-grid.js";

export interface NasaOptions extends Pick<FetchOptions, "onProgress"> {
  /** A folder of NASA's files, or their zip. By default `CMAPSS_DIR` or, without it, the download. */
  readonly data?: string;
}

/** One of FD001 to FD004. A file with the wrong number of rows is refused; other changes mark it as modified. */
export async function loadNasa(name: string, options: NasaOptions = {}): Promise<Dataset & { test: Fleet }> {
  const { subset, file } = await openSubset(name, options);
  const dataset = await readTraining(subset, file);
  const test = readFleet(await file("test"), await file("RUL"), subset.test.rows);
  return { ...dataset, origin: fingerprint(test) === subset.test.fingerprint ? dataset.origin : "modified", test };
}

/** As `loadNasa`, with the test engines left unread. */
export async function loadNasaTraining(name: string, options: NasaOptions = {}): Promise<Dataset> {
  const { subset, file } = await openSubset(name, options);
  return readTraining(subset, file);
}

type OpenPart = (part: string) => Promise<TextFile>;

async function openSubset(name: string, options: NasaOptions): Promise<{ subset: Subset; file: OpenPart }> {
  const subset = findByName("subset", name, subsets);
  const open = await opener(options.data ?? (process.env.CMAPSS_DIR || (await fetchNasa(options))));
  return { subset, file: (part) => open(`${part}_${subset.name}.txt`) };
}

async function readTraining(subset: Subset, file: OpenPart): Promise<Dataset> {
  const train = readFleet(await file("train"), undefined, subset.train.rows);
  return { name: subset.name, origin: fingerprint(train) === subset.train.fingerprint ? "nasa" : "modified", train };
}

async function opener(source: string): Promise<(name: string) => Promise<TextFile>> {
  if (!existsSync(source))
    throw new InputError(`${source} does not exist. Name a folder of NASA's files, or their zip.`);
  const missing = (name: string): never => {
    throw new InputError(`${name} is not in ${source}. Name the folder that holds NASA's files, or their zip.`);
  };
  if (!(await stat(source)).isDirectory()) {
    const files = unzipNasa(source, (await readTextFile(source)).bytes);
    return async (name) => ({ name: `${name} in ${source}`, bytes: files.get(name) ?? missing(name) });
  }
  const entries = await readdir(source);
  return async (name) => {
    const entry = entries.includes(name) ? name : entries.find((other) => other.toLowerCase() === name.toLowerCase());
    return readTextFile(join(source, entry ?? missing(name)));
  };
}
