import type { Registry } from "./registry.js";
import { decodeShared, type Store } from "./shared-rows.js";
import { type RunTask, taskRunner } from "./task-runner.js";
import { namesIn, type Shared } from "./tasks.js";

/** Where tasks run. No result depends on which executor it is. */
export interface Executor {
  readonly workers: number;
  /** How many tasks it should be given at once, if that is not `workers`. It may change as the run goes on. */
  capacity?(): number;
  readonly run: RunTask;
  close(): Promise<void>;
}

/** Starts an executor for tasks that name rows in this store. */
export type StartExecutor = (store: Store) => Executor | Promise<Executor>;

/** Runs one task at a time, in this process. */
export function inProcess(registry: Registry): StartExecutor {
  return (store) => {
    const shared = new Map<string, Shared>();
    const runTask = taskRunner(registry, (name) => shared.get(name) as Shared);
    return {
      workers: 1,
      async run(task) {
        for (const name of namesIn(task)) if (!shared.has(name)) shared.set(name, decodeShared(await store(name)));
        return runTask(task);
      },
      close: async () => {},
    };
  };
}
