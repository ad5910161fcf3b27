import PQueue from "p-queue";
import type { Executor } from "./executor.js";
import type { Outcome, Task, Tasks } from "./tasks.js";

/** Queues a task that takes about `cost` seconds, and after which its arm has `following` seconds still to go. */
export type Submit = <Kind extends keyof Tasks>(
  task: Task<Kind>,
  cost: number,
  following: number,
) => Promise<Outcome<Kind>>;

/**
 * Feeds an executor the longest path first, across all arms at once, so that no core idles at the end. Tasks under a
 * signal that has been aborted are not started.
 */
export function scheduler(executor: Executor): { under(signal: AbortSignal): Submit; stop(): void } {
  const capacity = (): number => executor.capacity?.() ?? executor.workers;
  const queue = new PQueue({ concurrency: capacity(), autoStart: false });
  // The first tasks are all in order before any of them starts.
  const timer = setInterval(() => {
    queue.concurrency = capacity();
    queue.start();
  }, 200);
  return {
    under: (signal) => (task, cost, following) =>
      queue.add(
        () => {
          signal.throwIfAborted();
          return executor.run(task);
        },
        { priority: cost + following },
      ),
    stop() {
      clearInterval(timer);
      queue.pause();
    },
  };
}
