// What studies and workers put on the server. Tasks and results are MessagePack, and hold no code.
import { digestOf } from "@pdmbench/core";
import type { Code, Outcome } from "@pdmbench/study";
import type { QueueBase } from "bullmq";
import type { Redis } from "ioredis";

export const PREFIX = "pdmbench";

/** Every key expires this many seconds after its owner was last heard from. */
export const LIFE = 120;

/** There is one queue for each set of code, so a worker with other code never sees a task. */
export const queueName = (code: Code): string => digestOf(Object.entries(code).sort()).slice(0, 16);

export const dataKey = (study: string, name: string): string => `${PREFIX}:${study}:data:${name}`;
export const resultsKey = (study: string): string => `${PREFIX}:${study}:results`;

export interface JobData {
  readonly study: string;
  /** In base64. */
  readonly task: string;
}

export type Result = { readonly id: string } & ({ readonly outcome: Outcome } | { readonly error: string });

/** BullMQ's own keys for a queue would otherwise stay for ever. */
export async function keepQueue(redis: Redis, { keys }: Pick<QueueBase, "keys">): Promise<void> {
  await Promise.all(
    Object.values(keys)
      .filter((key) => !key.endsWith("stalled-check"))
      .map((key) => redis.expire(key, LIFE)),
  );
}
