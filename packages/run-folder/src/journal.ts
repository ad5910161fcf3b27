import { existsSync, mkdirSync, readFileSync, rmSync, writeFile } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { decodeState, digestOf, encodeState } from "@pdmbench/core";
import { type ArmKey, armPath } from "./names.js";

const KIND = "journal";
const DIGEST_LENGTH = 64;

/** What an unfinished arm has done so far: one file for each piece of work. */
export interface Journal {
  /** What `work` gave before for this subject or, failing that, gives now. What throws is never noted. */
  remember<Result>(subject: unknown, work: () => Promise<Result>): Promise<Result>;
  forget(subjects: readonly unknown[]): void;
  clear(): Promise<void>;
}

/** `identity` stands for everything else that the results depend on: entries made under another are never read. */
export function openJournal(folder: string, key: ArmKey, identity: string): Journal {
  const place = armPath(folder, "journal", key);
  const pathOf = (subject: unknown): string => join(place, digestOf([identity, subject]).slice(0, 32));
  return {
    async remember<Result>(subject: unknown, work: () => Promise<Result>): Promise<Result> {
      const path = pathOf(subject);
      // A torn entry fails its checksum, and is made again. A search notes hundreds a second, so only the wait for the
      // disk is worth a trip to another thread.
      const stored = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
      const content = stored.subarray(DIGEST_LENGTH);
      if (stored.toString("latin1", 0, DIGEST_LENGTH) === digestOf(content)) return decodeState(KIND, content);
      const result = await work();
      const encoded = encodeState(KIND, result);
      mkdirSync(place, { recursive: true });
      await promisify(writeFile)(path, Buffer.concat([Buffer.from(digestOf(encoded)), encoded]), { flush: true });
      return result;
    },
    forget(subjects) {
      for (const subject of subjects) rmSync(pathOf(subject), { force: true });
    },
    clear: () => rm(place, { recursive: true, force: true }),
  };
}

/** Removes the journal's folders where they are empty. */
export async function tidyJournal(folder: string, datasets: readonly string[]): Promise<void> {
  const places = datasets.map((dataset) =>
    dirname(armPath(folder, "journal", { dataset, model: "", variant: "", seed: 0 })),
  );
  for (const place of [...places, join(folder, "journal")]) await rmdir(place).catch(() => {});
}
