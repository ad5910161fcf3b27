import { mkdtempSync, rmSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@pdmbench/core";
import { LRUCache } from "lru-cache";
import { Tinypool } from "tinypool";
import type { StartExecutor } from "./executor.js";
import type { Reply } from "./pool-worker.js";
import { namesIn, type Outcome, type Task, type Tasks } from "./tasks.js";

const ATTEMPTS = 3;
const MOST_FILES = 1000;

/**
 * Single-threaded child processes, each running `workerFile`, whose default export is `serveTasks(registry)`.
 * They are not threads, because ending a thread while the ONNX runtime is at work aborts the whole process.
 * A worker that dies is replaced, and its task is tried again. It takes no more tasks at once than it has workers.
 */
export function processPool(workerFile: URL, workers: number, env: NodeJS.ProcessEnv = {}): StartExecutor {
  return (store) => {
    const folder = mkdtempSync(join(tmpdir(), "pdmbench-"));
    const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
    process.once("exit", removeFolder);
    const files = new LRUCache<string, boolean>({
      max: MOST_FILES,
      fetchMethod: async (name) => (await writeFile(join(folder, name), await store(name))) ?? true,
      dispose: (_, name) => rmSync(join(folder, name), { force: true }),
    });

    // A pool for each worker: one pool of many stops replacing them once any has died as it started.
    const alive = new Set<Tinypool>();
    const start = (): Tinypool => {
      const worker = new Tinypool({
        filename: workerFile.href,
        runtime: "child_process",
        serialization: "advanced",
        minThreads: 1,
        maxThreads: 1,
        env: {
          ...process.env,
          ...env,
          OMP_NUM_THREADS: "1",
          PDMBENCH_SHARED_ROWS: folder,
          PDMBENCH_PARENT: String(process.pid),
        },
      });
      alive.add(worker.on("error", () => void stop(worker)));
      return worker;
    };
    const stop = async (worker: Tinypool): Promise<void> => {
      if (alive.delete(worker)) await worker.destroy().catch(() => {});
    };
    const idle = Array.from({ length: workers }, start);
    let isClosed = false;

    return {
      workers,
      async run<Kind extends keyof Tasks>(task: Task<Kind>): Promise<Outcome<Kind>> {
        await Promise.all(namesIn(task).map((name) => files.fetch(name)));
        let cause = "The workers have been stopped.";
        for (let attempt = 1; attempt <= ATTEMPTS && !isClosed; attempt++) {
          const waiting = idle.pop();
          const worker = waiting && alive.has(waiting) ? waiting : start();
          const reply: Reply<Kind> | undefined = await worker.run(task).catch((error: unknown) => {
            cause = `Its worker died on each of ${ATTEMPTS} tries (${messageOf(error)}). It may need more memory: try fewer --workers.`;
            void stop(worker);
          });
          if (!reply) continue;
          idle.push(worker);
          if ("error" in reply) throw new Error(reply.error);
          return reply;
        }
        throw new Error(cause);
      },
      async close() {
        isClosed = true;
        await Promise.all([...alive].map(stop));
        process.off("exit", removeFolder);
        await rm(folder, { recursive: true, force: true });
      },
    };
  };
}
