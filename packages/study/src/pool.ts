import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Tinypool } from "tinypool";
import type { StartExecutor } from "./executor.js";
import type { Registry } from "./registry.js";
import { type RunTask, taskRunner } from "./task-runner.js";
import type { Shared } from "./tasks.js";

/**
 * Single-threaded child processes, each running `workerFile`, whose default export is `serveTasks(registry)`.
 * They are not threads, because ending a thread while the ONNX runtime is at work aborts the whole process.
 */
export function processPool(workerFile: URL, workers: number, env: NodeJS.ProcessEnv = {}): StartExecutor {
  return (shared) => {
    const folder = mkdtempSync(join(tmpdir(), "pdmbench-"));
    const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
    process.once("exit", removeFolder);
    for (const [name, rows] of shared) writeFileSync(join(folder, name), serialize(rows));
    const pool = new Tinypool({
      filename: workerFile.href,
      runtime: "child_process",
      serialization: "advanced",
      minThreads: workers,
      maxThreads: workers,
      env: { ...process.env, ...env, OMP_NUM_THREADS: "1", PDMBENCH_SHARED_ROWS: folder },
    });
    return {
      workers,
      run: (task) => pool.run(task),
      async close() {
        await pool.destroy();
        process.off("exit", removeFolder);
        removeFolder();
      },
    };
  };
}

/** A worker's side of `processPool`. */
export function serveTasks(registry: Registry): RunTask {
  const loaded = new Map<string, Shared>();
  return taskRunner(registry, (name) => {
    const rows = loaded.get(name) ?? deserialize(readFileSync(join(process.env.PDMBENCH_SHARED_ROWS ?? "", name)));
    loaded.set(name, rows);
    return rows;
  });
}
