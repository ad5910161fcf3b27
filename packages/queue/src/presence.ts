import type { Code } from "@pdmbench/study";
import type { Redis } from "ioredis";
import { LIFE, PREFIX } from "./protocol.js";

// Seconds of silence after which a party counts as gone.
const SILENCE = 5;

type Role = "workers" | "studies";

export interface Party {
  readonly id: string;
  readonly name: string;
  readonly code: Code;
  /** How many tasks a worker takes at once. */
  readonly slots?: number;
}

const keyOf = (role: Role): string => `${PREFIX}:${role}`;

/**
 * Returns what says that `self` is here, and gives the parties of the other role that have the same code. Each that has
 * other code is told of once, by name.
 */
export function presence(
  redis: Redis,
  role: Role,
  self: Party,
  onStranger: (name: string, differences: string) => void,
): () => Promise<Party[]> {
  const told = new Set<string>();
  return async () => {
    // The server's clock, since the machines' own may differ.
    const now = Number((await redis.time())[0]);
    await redis
      .multi()
      .zremrangebyscore(keyOf(role), 0, now - LIFE)
      .zadd(keyOf(role), now, JSON.stringify(self))
      .expire(keyOf(role), LIFE)
      .exec();
    const others = await redis.zrangebyscore(keyOf(role === "workers" ? "studies" : "workers"), now - SILENCE, "+inf");
    return others
      .map((text): Party => JSON.parse(text))
      .filter(({ id, name, code }) => {
        const differences = Object.keys({ ...code, ...self.code }).filter((part) => code[part] !== self.code[part]);
        if (differences.length > 0 && !told.has(id)) onStranger(name, differences.join(", "));
        told.add(id);
        return differences.length === 0;
      });
  };
}

export function leave(redis: Redis, role: Role, self: Party): Promise<unknown> {
  return redis.zrem(keyOf(role), JSON.stringify(self));
}
