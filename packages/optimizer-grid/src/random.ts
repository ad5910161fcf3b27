import { along, coordinatesOf, DEFAULT_BUDGET, type Optimizer, singleBatch } from "@pdmbench/core";
import { z } from "zod";

/** Independent uniform draws, in one batch: the control that any other optimizer has to beat (Bergstra and Bengio 2012). */
export const randomSearch: Optimizer<object> = {
  name: "random",
  options: z.strictObject({}),
  start(space, _, { budget = DEFAULT_BUDGET, random }) {
    const { axes, candidate } = coordinatesOf(space);
    return singleBatch(
      Array.from({ length: budget }, () => candidate(axes.map((axis) => along(axis, random.uniform())))),
    );
  },
};
