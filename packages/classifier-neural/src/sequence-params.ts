import type { SearchSpace } from "@pdmbench/core";
import { z } from "zod";

/** What all the networks that read windows have in common. */
export const sequenceParams = z.strictObject({
  window: z.int().positive().default(30),
  /** After every layer. */
  dropout: z.number().min(0).lt(1).default(0),
  rate: z.number().positive().default(3e-3),
  decay: z.enum(["cosine", "none"]).default("cosine"),
  batch: z.int().positive().default(128),
  epochs: z.int().positive().default(10),
  patience: z.int().positive().nullable().default(null),
  validation: z.number().gt(0).lt(1).default(0.2),
});

export const sequenceSpace: SearchSpace = {
  rate: { low: 3e-4, high: 3e-2, log: true },
  dropout: { low: 0, high: 0.5 },
};
