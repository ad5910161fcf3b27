import { InputError, messageOf } from "@pdmbench/core";
import { unzipSync } from "fflate";
import { MOST_FILE_BYTES } from "./files.js";
import { fileNames } from "./manifest.js";

/** The C-MAPSS files in a zip or in the zip inside it, under NASA's names, whatever their folder or letter case. */
export function unzipNasa(name: string, zip: Uint8Array, isInner = false): Map<string, Uint8Array> {
  const nasaName = (path: string): string | undefined =>
    fileNames.find((file) => `/${path}`.toLowerCase().endsWith(`/${file.toLowerCase()}`));
  let unpacked = 0;
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(zip, {
      filter({ name: path, originalSize }) {
        const isWanted = nasaName(path) !== undefined || (!isInner && /(^|\/)[^./][^/]*\.zip$/i.test(path));
        unpacked += isWanted ? originalSize : 0;
        if (unpacked > MOST_FILE_BYTES) throw new Error(`it unpacks to more than ${MOST_FILE_BYTES / 2 ** 20} MiB`);
        return isWanted;
      },
    });
  } catch (error) {
    throw new InputError(
      `${name} cannot be read as NASA's zip (${messageOf(error)}). Is it cut short, or another file?`,
    );
  }
  const files = new Map<string, Uint8Array>();
  for (const [path, bytes] of Object.entries(entries)) {
    const file = nasaName(path);
    for (const [found, content] of file ? [[file, bytes] as const] : unzipNasa(`${path} in ${name}`, bytes, true)) {
      if (Buffer.compare(files.get(found) ?? content, content) !== 0) {
        throw new InputError(
          `${name} holds two different files named ${found}. Unpack it, and name the folder you mean.`,
        );
      }
      files.set(found, content);
    }
  }
  return files;
}
