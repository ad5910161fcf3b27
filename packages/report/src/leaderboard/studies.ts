import { validate } from "@pdmbench/core";
import { readJson } from "@pdmbench/run-folder";
import { z } from "zod";

export const shownMetrics = [
  "f1",
  "accuracy",
  "precision",
  "recall",
  "roc_auc",
  "balanced_accuracy",
  "macro_f1",
] as const;

/** What must match for two rows to be ranked together, besides the metric. */
const setting = z.strictObject({
  dataset: z.string(),
  horizon: z.int(),
  /** NASA's test engines, or this share of the training file's rows or engines. */
  split: z.enum(["official", "rows", "engines"]),
  share: z.number().gt(0).lt(1).optional(),
  scored: z.enum(["all-cycles", "last-cycle", "last-cycle-50"]),
});

export type Setting = z.output<typeof setting>;

// As text, because the digits that were printed say how it was rounded.
const printed = z
  .string()
  .regex(/^(0?\.\d+|0|1(\.0+)?)$/, 'Give a figure from 0 to 1 as it was printed, such as ".90"');

const described = {
  setting: setting
    .refine(
      ({ split, share }) => (split === "official") === (share === undefined),
      "Give a share for a split of rows or engines, and none for the official one",
    )
    .optional(),
  inputs: z.string().optional(),
  /** How many runs each figure is the mean of. By default 1. */
  runs: z.int().positive().optional(),
  /** Why it cannot be told what the figures were scored on. */
  unverified: z.string().optional(),
};

const study = z
  .strictObject({
    name: z.string(),
    citation: z.string(),
    url: z.url({ protocol: /^https?$/ }).optional(),
    implementation: z.string().default("not stated"),
    ...described,
    /** A row may differ from its study in any of what is described. */
    rows: z
      .array(
        z.strictObject({ model: z.string(), figures: z.partialRecord(z.enum(shownMetrics), printed), ...described }),
      )
      .min(1),
  })
  .refine(
    (whole) =>
      whole.rows.every((row) => (row.setting ?? whole.setting ?? row.unverified ?? whole.unverified) !== undefined),
    'Each row needs a "setting", or the reason why it is "unverified"',
  );

export type PublishedStudy = z.output<typeof study>;

export function readStudies(paths: readonly string[]): Promise<PublishedStudy[]> {
  return Promise.all(paths.map(async (path) => validate(study, await readJson(path), path)));
}
