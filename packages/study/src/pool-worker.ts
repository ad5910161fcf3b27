import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf } from "@pdmbench/core";
import { LRUCache } from "lru-cache";
import type { Registry } from "./registry.js";
import { decodeShared } from "./shared-rows.js";
import { taskRunner } from "./task-runner.js";
import type { Outcome, Shared, Task, Tasks } from "./tasks.js";
import { isOutOfMemory } from "./validation.js";

const MOST_KEPT = 12;

/** A task's own failure is a reply. Only a worker's death, or its lack of memory, is thrown. */
export type Reply<Kind extends keyof Tasks = keyof Tasks> = Outcome<Kind> | { readonly error: string };

/** A worker's side of `processPool`. */
export function serveTasks(registry: Registry): (task: Task) => Promise<Reply> {
  new Worker(new URL("./watchdog.js", import.meta.url)).unref();
  const loaded = new LRUCache<string, Shared>({
    max: MOST_KEPT,
    memoMethod: (name) => decodeShared(readFileSync(join(process.env.PDMBENCH_SHARED_ROWS ?? "", name))),
  });
  const runTask = taskRunner(registry, (name) => loaded.memo(name));
  return (task) =>
    runTask(task).catch((error: unknown) => {
      if (isOutOfMemory(error)) throw error;
      return { error: messageOf(error) };
    });
}
