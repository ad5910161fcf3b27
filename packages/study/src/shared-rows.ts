import { decodeState, digestOf, encodeState } from "@pdmbench/core";
import type { Fleet } from "@pdmbench/data";
import type { Plan } from "./plan.js";
import type { Shared } from "./tasks.js";

const KIND = "shared rows";

/** Gives the bytes of what a task names. A name is the SHA-256 of those bytes. */
export type Store = (name: string) => Promise<Uint8Array>;

/** What the tasks of a plan can name. `nameOf` takes one of its splits' fleets or `foldOf`. */
export interface Sharing {
  readonly store: Store;
  nameOf(source: Fleet | Int32Array): string;
}

export const decodeShared = (bytes: Uint8Array): Shared => decodeState(KIND, bytes);

/** Training rows go with their RUL. Test rows go without anything that tells of it. */
export function shareRows({ jobs }: Plan): Sharing {
  const names = new Map<Fleet | Int32Array, string>();
  const shared = new Map<string, Shared>();
  const add = (source: Fleet | Int32Array, content: Shared): void => {
    const name = names.get(source) ?? digestOf(encodeState(KIND, content));
    names.set(source, name);
    shared.set(name, content);
  };
  for (const { train, foldOf, test, officialTest } of jobs.map(({ split }) => split)) {
    add(train, train);
    add(foldOf, foldOf);
    for (const { fleet } of [test, officialTest].filter((part) => part !== undefined)) {
      const { rows, columns, values, unit, cycle } = fleet;
      add(fleet, { rows, columns, values, unit, cycle });
    }
  }
  return { store: async (name) => encodeState(KIND, shared.get(name)), nameOf: (source) => names.get(source) ?? "" };
}
