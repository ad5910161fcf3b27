import type { Candidate, Optimizer } from "@pdmbench/core";
import { z } from "zod";

/** Every combination in one batch, with the last parameter changing fastest. An empty space has one candidate. */
export const grid: Optimizer<Record<string, never>> = {
  name: "grid",
  options: z.strictObject({}),
  start(space) {
    let waiting = Object.entries(space).reduce<Candidate[]>(
      (partial, [name, values]) => partial.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value }))),
      [{}],
    );
    return {
      ask: () => waiting,
      tell() {
        waiting = [];
      },
    };
  },
};
