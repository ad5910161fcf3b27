import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { digestOf, InputError, messageOf } from "@pdmbench/core";
import { writeFile } from "atomically";
import envPaths from "env-paths";
import { unzipNasa } from "./archive.js";
import { MOST_FILE_BYTES } from "./files.js";
import { checksums as nasaChecksums, urls as nasaUrls } from "./manifest.js";

export interface FetchOptions {
  /** Where the files are kept. By default, `cacheFolder()`. */
  readonly folder?: string;
  /** Zips to try in turn. By default the one that `PDMBENCH_DATA_URL` names or, without it, NASA's. */
  readonly urls?: readonly string[];
  /** Each file's SHA-256. By default, those of NASA's twelve. */
  readonly checksums?: Readonly<Record<string, string>>;
  /** How many seconds of silence end a download. */
  readonly patience?: number;
  onProgress?(received: number, total: number | undefined): void;
}

export function cacheFolder(): string {
  return join(process.env.PDMBENCH_CACHE || envPaths("pdmbench", { suffix: "" }).cache, "cmapss");
}

/**
 * Makes sure that the folder holds NASA's files, and returns it. Nothing is written until every file has passed its
 * checksum, each file appears whole or not at all, and a missing or damaged one is fetched again.
 */
export async function fetchNasa(options: FetchOptions = {}): Promise<string> {
  const mirror = process.env.PDMBENCH_DATA_URL;
  const { folder = cacheFolder(), urls = mirror ? [mirror] : nasaUrls, checksums = nasaChecksums } = options;
  const wanted: string[] = [];
  for (const [name, checksum] of Object.entries(checksums)) {
    const path = join(folder, name);
    if (!existsSync(path) || digestOf(await readFile(path)) !== checksum) wanted.push(name);
  }
  if (wanted.length === 0) return folder;

  const failures: string[] = [];
  for (const url of urls) {
    let files: [string, Uint8Array][];
    try {
      const found = unzipNasa("the download", await download(url, options));
      files = wanted.map((name) => {
        const bytes = found.get(name);
        if (!bytes || digestOf(bytes) !== checksums[name])
          throw new Error(`${name} ${bytes ? "fails its checksum" : "is not in the zip"}`);
        return [name, bytes];
      });
    } catch (error) {
      failures.push(
        `${URL.parse(url)?.host ?? url}: ${messageOf((error instanceof Error && error.cause) || error) || "no connection"}`,
      );
      continue;
    }
    for (const [name, bytes] of files) await writeFile(join(folder, name), bytes);
    return folder;
  }
  throw new InputError(
    `Could not download NASA's C-MAPSS data (${failures.join("; ")}). Get the zip from ${nasaUrls[0]} yourself and pass --data <zip or folder>, set CMAPSS_DIR, or try --dataset simulated.`,
  );
}

async function download(url: string, { patience = 30, onProgress }: FetchOptions): Promise<Uint8Array> {
  const stop = new AbortController();
  const silence = setTimeout(() => stop.abort(new Error(`no answer for ${patience} s`)), patience * 1000);
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const total = Number(response.headers.get("content-length")) || undefined;
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body) {
      silence.refresh();
      received += chunk.length;
      if (received > MOST_FILE_BYTES) throw new Error(`more than ${MOST_FILE_BYTES / 2 ** 20} MiB`);
      chunks.push(chunk);
      onProgress?.(received, total);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(silence);
    stop.abort();
  }
}
