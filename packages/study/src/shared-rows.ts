import type { Fleet } from "@pdmbench/data";
import type { Plan } from "./plan.js";
import type { Shared } from "./tasks.js";

/** What the tasks of a plan can name. `nameOf` takes one of its splits' fleets or `foldOf`. */
export interface Sharing {
  readonly shared: ReadonlyMap<string, Shared>;
  nameOf(source: Fleet | Int32Array): string;
}

/** Training rows go with their RUL. Test rows go without anything that tells of it. */
export function shareRows({ jobs }: Plan): Sharing {
  const names = new Map<Fleet | Int32Array, string>();
  const shared = new Map<string, Shared>();
  const add = (source: Fleet | Int32Array, content: () => Shared): void => {
    if (names.has(source)) return;
    const name = String(names.size);
    names.set(source, name);
    shared.set(name, content());
  };
  for (const { train, foldOf, test, officialTest } of jobs.map(({ split }) => split)) {
    add(train, () => train);
    add(foldOf, () => foldOf);
    for (const { fleet } of [test, officialTest].filter((part) => part !== undefined)) {
      const { rows, columns, values, unit, cycle } = fleet;
      add(fleet, () => ({ rows, columns, values, unit, cycle }));
    }
  }
  return { shared, nameOf: (source) => names.get(source) ?? "" };
}
