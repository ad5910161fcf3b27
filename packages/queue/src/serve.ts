import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { decodeState, digestOf, encodeState, messageOf } from "@pdmbench/core";
import { namesIn, type StartExecutor, type Task } from "@pdmbench/study";
import { type Job, Worker } from "bullmq";
import type { QueueOptions } from "./executor.js";
import { leave, presence } from "./presence.js";
import { dataKey, type JobData, keepQueue, LIFE, PREFIX, queueName, type Result, resultsKey } from "./protocol.js";
import { briefly, connect, everySecond } from "./server.js";

export interface ServeOptions extends QueueOptions {
  /** What runs the tasks on this machine. */
  readonly executor: StartExecutor;
}

class DataGone extends Error {}

/** Serves every study with the same code, until it is closed. A task that it leaves unfinished goes to another worker. */
export async function serveQueue(
  address: string,
  { code, say, executor: start }: ServeOptions,
): Promise<{ name: string; close(): Promise<void> }> {
  const server = await connect(address, say);
  const { redis } = server;
  // Rows are named by their content, so those of any study that has them will do.
  const owners = new Map<string, string>();
  const executor = await start(async (name) => {
    const bytes = Buffer.concat(await redis.lrangeBuffer(dataKey(owners.get(name) ?? "", name), 0, -1));
    if (digestOf(bytes) !== name) throw new DataGone();
    return bytes;
  });
  const closed = new AbortController();

  const serve = async ({ id = "", data: { study, task: encoded } }: Job<JobData>): Promise<void> => {
    const task = decodeState<Task>("task", Buffer.from(encoded, "base64"));
    for (const name of namesIn(task)) owners.set(name, study);
    const result = await executor.run(task).then(
      (outcome): Result => ({ id, outcome }),
      // These are no fault of the task's. Its study will miss it, and send it again.
      (error: unknown) =>
        error instanceof DataGone || closed.signal.aborted ? undefined : { id, error: messageOf(error) },
    );
    if (result)
      await redis
        .multi()
        .rpush(resultsKey(study), Buffer.from(encodeState("result", result)))
        .expire(resultsKey(study), LIFE)
        .exec();
  };
  const worker = new Worker<JobData>(queueName(code), serve, {
    connection: redis,
    prefix: PREFIX,
    concurrency: executor.workers,
    // The fits run in other processes, so this one is always free to renew a lock.
    lockDuration: 6000,
    stalledInterval: 2000,
    maxStalledCount: 3,
    runRetryDelay: 500,
  }).on("error", () => {});

  const self = { id: randomUUID(), name: `${hostname()}:${process.pid}`, code, slots: executor.workers };
  const meet = presence(redis, "workers", self, (name, differences) =>
    say(`The study of ${name} refuses this worker: it has other code for ${differences}.`),
  );
  everySecond(closed.signal, () => Promise.all([meet(), keepQueue(redis, worker)]), say);
  return {
    name: self.name,
    async close() {
      closed.abort();
      await briefly(worker.pause(true));
      await executor.close();
      await briefly(worker.close());
      await briefly(Promise.all([leave(redis, "workers", self), keepQueue(redis, worker)]));
      redis.disconnect();
    },
  };
}
