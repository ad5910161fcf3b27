import type { Registry } from "./registry.js";
import { type RunTask, taskRunner } from "./task-runner.js";
import type { Shared } from "./tasks.js";

/** Where tasks run. No result depends on which executor it is. */
export interface Executor {
  /** How many tasks it takes at once. */
  readonly workers: number;
  readonly run: RunTask;
  close(): Promise<void>;
}

/** Starts an executor for tasks that name these rows. */
export type StartExecutor = (shared: ReadonlyMap<string, Shared>) => Executor;

/** Runs one task at a time, in this process. */
export function inProcess(registry: Registry): StartExecutor {
  return (shared) => ({
    workers: 1,
    run: taskRunner(registry, (name) => shared.get(name) as Shared),
    close: async () => {},
  });
}
