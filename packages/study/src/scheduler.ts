import PQueue from "p-queue";
import type { Executor } from "./executor.js";
import type { Outcome, Task, Tasks } from "./tasks.js";

/** Queues a task that takes about `cost` seconds, and after which its arm has `following` seconds still to go. */
export type Submit = <Kind extends keyof Tasks>(
  task: Task<Kind>,
  cost: number,
  following: number,
) => Promise<Outcome<Kind>>;

/** Feeds an executor the longest path first, across all arms at once, so that no core idles at the end. */
export function scheduler(executor: Executor): { submit: Submit; stop(): void } {
  const queue = new PQueue({ concurrency: executor.workers, autoStart: false });
  return {
    submit(task, cost, following) {
      // Tasks that are submitted together are all in order before the first one starts.
      if (queue.isPaused) setImmediate(() => queue.start());
      return queue.add(() => executor.run(task), { priority: cost + following });
    },
    stop: () => queue.clear(),
  };
}
