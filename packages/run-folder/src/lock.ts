import { mkdir, open, readdir, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { InputError } from "@pdmbench/core";

const LOCK = ".lock";
// What `atomically` names a file until it is whole.
const UNFINISHED = /\.tmp-\d{10}[0-9a-f]{6}$/;

/** Whether a file of this name may be all that a killed run has left. */
export const isLeftover = (name: string): boolean => name === LOCK || UNFINISHED.test(name);

/**
 * Does the work while no other command can use the folder. The lock is the operating system's, so it ends with the
 * process, however that ends.
 */
export async function withLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  // It has no types.
  const { tryLock }: { tryLock(file: number): boolean } = createRequire(import.meta.url)("fs-native-extensions");
  await mkdir(folder, { recursive: true });
  const file = await open(join(folder, LOCK), "a");
  try {
    if (!tryLock(file.fd))
      throw new InputError(`Another pdmbench command is at work in ${folder}. Wait for it, or choose another --out.`);
    for (const name of await readdir(folder, { recursive: true }))
      if (UNFINISHED.test(name)) await rm(join(folder, name), { force: true });
    return await work();
  } finally {
    await file.close();
  }
}
