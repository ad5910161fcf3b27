import { InputError, messageOf } from "@pdmbench/core";
import { Redis } from "ioredis";

const PATIENCE = 5000;

export interface Server {
  readonly redis: Redis;
  /** Its host and port. Nothing else of the address is ever shown, since that may hold a password. */
  readonly name: string;
}

/**
 * Connects, or says why it cannot. From then on a lost connection is made again for as long as it takes, and commands
 * wait for it.
 */
export async function connect(address: string, say: (message: string) => void): Promise<Server> {
  const url = URL.parse(address);
  if (!url?.host || !["redis:", "rediss:"].includes(url.protocol))
    throw new InputError(
      "The queue's address must be like redis://host:6379, or rediss://host:6379 for TLS. Percent-encode any special characters in a password.",
    );
  const name = url.host;
  const redis = new Redis(url.href, {
    password: process.env.PDMBENCH_QUEUE_PASSWORD,
    lazyConnect: true,
    connectTimeout: PATIENCE,
    maxRetriesPerRequest: null,
    retryStrategy: () => 500,
  });
  const refusal = await new Promise<unknown>((resolve) => {
    setTimeout(() => resolve("no answer"), PATIENCE).unref();
    redis
      .on("error", resolve)
      .connect()
      .then(() => redis.ping())
      .then(() => resolve(undefined), resolve);
  });
  if (refusal) {
    redis.disconnect();
    const cause = messageOf(refusal) || (refusal as NodeJS.ErrnoException).code;
    throw new InputError(
      `Cannot use the queue at ${name} (${cause}). Is its server running, and are the address and password right?`,
    );
  }
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) say(`The queue at ${name} does not answer. Waiting for it.`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) say(`The queue at ${name} is back.`);
    isLost = false;
  });
  return { redis, name };
}

/** Another connection to the same server, whose errors the first one reports. */
export function another({ redis }: Server): Redis {
  return redis.duplicate({ lazyConnect: false }).on("error", () => {});
}

/** Calls `beat` again and again, a second after each call has ended, until the signal is aborted. */
export function everySecond(signal: AbortSignal, beat: () => Promise<unknown>, say: (message: string) => void): void {
  let last = "";
  const next = async (): Promise<void> => {
    if (signal.aborted) return;
    await beat().catch((error: unknown) => {
      if (!signal.aborted && messageOf(error) !== last) say(`The queue's server says: ${messageOf(error)}`);
      last = messageOf(error);
    });
    setTimeout(next, 1000).unref();
  };
  void next();
}

/** A last word to a server that may have gone. What it would have removed expires by itself. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => {}), new Promise((resolve) => setTimeout(resolve, 2000).unref())]);
}
