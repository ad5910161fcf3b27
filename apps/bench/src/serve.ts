import { serveQueue } from "@pdmbench/queue";
import { defaultWorkers } from "@pdmbench/study";
import { taskCode } from "./code.js";
import { loadPlugins } from "./plugins.js";
import { onStop } from "./stopping.js";
import { localWorkers } from "./workers.js";

/** `pdmbench worker`: serves a queue until it is stopped. */
export async function serve(options: { queue: string; workers?: number; plugin?: readonly string[] }): Promise<void> {
  const { registry, plugins } = await loadPlugins(options.plugin);
  const { queue, workers = defaultWorkers() } = options;
  const { name, close } = await serveQueue(queue, {
    code: taskCode(registry, plugins),
    executor: localWorkers(workers, plugins),
    say: console.error,
  });
  onStop(close);
  console.error(`Worker ${name} is serving the queue, ${workers} at a time. Stop it with Ctrl-C.`);
}
