import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { decodeState, encodeState, InputError, sum } from "@pdmbench/core";
import { type Code, namesIn, type Outcome, type StartExecutor, type Task, type Tasks } from "@pdmbench/study";
import { Queue } from "bullmq";
import { leave, presence } from "./presence.js";
import { dataKey, type JobData, keepQueue, LIFE, PREFIX, queueName, type Result, resultsKey } from "./protocol.js";
import { another, briefly, connect, everySecond } from "./server.js";

const SECONDS_FOR_A_WORKER = 6;
const MOST_LOSSES = 10;
// A Redis string holds up to 512 MB.
const CHUNK_BYTES = 2 ** 25;

export interface QueueOptions {
  /** Only workers with the same get its tasks. */
  readonly code: Code;
  /** Gets news of the server and the workers. */
  say(message: string): void;
}

interface Pending {
  readonly task: Task;
  settle(result: Result): void;
  /** For how many checks in a row the server has not had it, and how often it has been sent again. */
  missing: number;
  losses: number;
}

/**
 * Runs tasks on whichever workers serve the queue. This side keeps the truth: whatever the server loses, be it a task,
 * a result or the data, is sent again, so the server needs no persistence.
 */
export function queueExecutor(address: string, { code, say }: QueueOptions): StartExecutor {
  return async (store) => {
    const server = await connect(address, say);
    const { redis } = server;
    const study = randomUUID();
    const self = { id: study, name: `${hostname()}:${process.pid}`, code };
    const refusals: string[] = [];
    const meet = presence(redis, "studies", self, (name, differences) => {
      refusals.push(name);
      say(`Worker ${name} is refused: it has other code for ${differences}.`);
    });
    const countSlots = async (): Promise<number> => sum((await meet()).map(({ slots = 0 }) => slots));
    let slots = await countSlots();
    for (let tries = 4 * SECONDS_FOR_A_WORKER; slots === 0 && tries > 0; tries--)
      slots = await sleep(250).then(countSlots);
    if (slots === 0) {
      await briefly(leave(redis, "studies", self));
      redis.disconnect();
      throw new InputError(
        `No worker${refusals.length > 0 ? " with this code" : ""} serves the queue at ${server.name}. Start one with: pdmbench worker --queue <url>`,
      );
    }

    const queue = new Queue<JobData>(queueName(code), { connection: redis, prefix: PREFIX }).on("error", () => {});
    const listener = another(server);
    const closed = new AbortController();
    const pending = new Map<string, Pending>();
    const uploads = new Map<string, Promise<unknown>>();
    let sent = 0;

    const upload = async (name: string): Promise<void> => {
      const [key, bytes] = [dataKey(study, name), await store(name)];
      const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, at) =>
        Buffer.from(bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES)),
      );
      await redis
        .multi()
        .del(key)
        .rpush(key, ...chunks)
        .expire(key, LIFE)
        .exec();
    };
    const send = async (id: string, task: Task): Promise<void> => {
      for (const name of namesIn(task))
        if (!uploads.has(name))
          uploads.set(
            name,
            upload(name).catch(() => uploads.delete(name)),
          );
      await Promise.all(namesIn(task).map((name) => uploads.get(name)));
      const data = { study, task: Buffer.from(encodeState("task", task)).toString("base64") };
      await queue.add("task", data, { jobId: id, removeOnComplete: true, removeOnFail: true });
      await redis.expire(queue.toKey(id), LIFE);
    };

    const check = async (): Promise<void> => {
      const now = await countSlots();
      if ((now === 0) !== (slots === 0))
        say(now === 0 ? "No worker serves the queue. Waiting for one." : "Workers are back.");
      slots = now;
      await keepQueue(redis, queue);
      for (const [name, uploading] of [...uploads]) {
        await uploading;
        if (!(await redis.expire(dataKey(study, name), LIFE))) uploads.delete(name);
      }
      const checks = [...pending].map(async ([id, entry]) => {
        entry.missing = (await redis.expire(queue.toKey(id), LIFE)) ? 0 : entry.missing + 1;
        // A finished job is gone too, a moment before its result arrives.
        if (entry.missing < 2 || !pending.has(id)) return;
        entry.missing = 0;
        await send(id, entry.task);
        if (++entry.losses > MOST_LOSSES)
          entry.settle({ id, error: `The queue lost one of its tasks ${MOST_LOSSES} times.` });
      });
      await Promise.all(checks);
    };
    everySecond(closed.signal, check, say);

    const listen = async (): Promise<void> => {
      while (!closed.signal.aborted) {
        const [, bytes] = (await listener.blpopBuffer(resultsKey(study), 5)) ?? [];
        const result = bytes && decodeState<Result>("result", bytes);
        if (result) pending.get(result.id)?.settle(result);
      }
    };
    everySecond(closed.signal, listen, say);

    return {
      workers: slots,
      // One more than each worker can run, so that none waits for its next task.
      capacity: () => 2 * Math.max(slots, 1),
      run: <Kind extends keyof Tasks>(task: Task<Kind>) =>
        new Promise<Outcome<Kind>>((resolve, reject) => {
          const id = `${study}-${sent++}`;
          const settle = (result: Result): void => {
            pending.delete(id);
            if ("error" in result) reject(new Error(result.error));
            else resolve(result.outcome as Outcome<Kind>);
          };
          pending.set(id, { task, settle, missing: 0, losses: 0 });
          // If this fails, the next check sends it again.
          send(id, task).catch(() => {});
        }),
      async close() {
        closed.abort();
        listener.disconnect();
        const keys = [resultsKey(study), ...Array.from(uploads.keys(), (name) => dataKey(study, name))];
        await briefly(
          Promise.all([
            ...Array.from(pending.keys(), (id) => queue.remove(id)),
            redis.del(keys),
            leave(redis, "studies", self),
            keepQueue(redis, queue),
          ]),
        );
        await briefly(queue.close());
        redis.disconnect();
      },
    };
  };
}
