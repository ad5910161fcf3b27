import { budgetSchema, searchSpaceSchema } from "@pdmbench/core";
import { metricNames, rulMetricNames } from "@pdmbench/metrics";
import { featuresSchema, scalerNames } from "@pdmbench/preprocessing";
import { pathName, reportedSchema } from "@pdmbench/run-folder";
import { z } from "zod";

const MOST_CANDIDATES = 10_000;

const name = z
  .string()
  .max(60)
  .regex(/^\P{Cc}*$/u, "A name cannot hold control characters")
  .refine((text) => pathName(text) !== "", "A name needs a letter or a digit");
const names = z.array(z.string()).min(1);
const settings = z.record(z.string(), z.json());
const runs = z.int().min(1).max(1000);
const metric = z.enum([...metricNames, ...rulMetricNames]);
// An optimizer runs in the main process, so its options may hold functions.
const optimizerOptions = z.record(z.string(), z.unknown()).default({});

const variant = z.strictObject({
  name,
  resampler: z.strictObject({ name: z.string(), options: settings.default({}) }).optional(),
  /** Searches each model's `space`. Without one, its `grid` is searched. `quick` holds options for a quick run. */
  optimizer: z.strictObject({ name: z.string(), options: optimizerOptions, quick: optimizerOptions }).optional(),
  budget: budgetSchema.optional(),
  /** By default, the suite's. */
  runs: runs.optional(),
});

const member = z.strictObject({
  classifier: z.string(),
  params: settings.default({}),
  /** It learns the RUL, up to this many horizons, in place of failure. */
  cap: z.number().gt(1).optional(),
});

export const modelSchema = z.strictObject({
  name,
  /** By default, the classifier of the model's name. */
  classifier: z.string().optional(),
  params: settings.default({}),
  grid: z
    .record(z.string(), z.array(z.json()).min(1))
    .refine(
      (grid) => Object.values(grid).reduce((count, values) => count * values.length, 1) <= MOST_CANDIDATES,
      `A grid may have up to ${MOST_CANDIDATES} candidates`,
    )
    .default({}),
  /** By default the classifier's own, less what `params` fixes. */
  space: searchSpaceSchema.optional(),
  /** It reads causal trend features of the sensors, normalised within each regime, in place of the readings. */
  features: featuresSchema.optional(),
  /** Makes it a blend: its classifier then learns from the out-of-fold scores of these. */
  members: z.array(member).min(1).max(50).optional(),
  /** It runs whichever models are chosen. */
  baseline: z.boolean().optional(),
  /** By default all of the suite's, less those with a resampler for a model that reads windows. */
  variants: names.optional(),
});

const comparison = z.strictObject({
  family: name,
  /** The blocks: one seed's folds and engines, the seeds, or every dataset × model with its seeds averaged. */
  over: z.enum(["engines", "seeds", "problems"]).default("engines"),
  /** By default, all of them. */
  models: names.optional(),
  /** Compares these variants of each model. Without it, "engines" compares the models, and the others all variants. */
  variants: names.min(2).optional(),
  /** The first decides the verdict. */
  metrics: z.array(metric).min(1).optional(),
  /** For two variants over the seeds: a question that is answered with yes if the first is clearly better. */
  question: z.string().optional(),
});

export const suiteSchema = z.strictObject({
  name,
  description: z.string().default(""),
  datasets: names.default(["FD001"]),
  /** By default, all of them. */
  inputs: names.optional(),
  /** The same, but only for data with NASA's 24 columns. */
  nasaInputs: names.optional(),
  objective: z.enum(["failure", "rul"]).default("failure"),
  horizon: z.int().nonnegative().default(30),
  seed: z.int().nonnegative().default(42),
  /** How many seeds, counting up from `seed`. */
  runs: runs.default(1),
  /** Tests on this share of the training file too. A model that reads windows is always split by engines. */
  holdout: z.strictObject({ by: z.enum(["rows", "engines"]), share: z.number().gt(0).lt(1) }).optional(),
  folds: z.int().min(2).default(5),
  scaler: z.enum(scalerNames).default("min-max"),
  variants: z
    .array(variant)
    .min(1)
    .default([{ name: "plain" }]),
  /** Replaces the variants' searches with each of these optimizers, or with all that are registered. */
  optimizers: z.union([z.literal("all"), names]).optional(),
  budget: budgetSchema.optional(),
  /** What the search makes best, as a mean over the folds. By default f1, or mse for RUL. */
  metric: metric.optional(),
  models: z.array(modelSchema).min(1),
  /** Scores alarms too. One is on while k of the last n rows are flagged, and is in time `lead` cycles before failure. */
  alarms: z
    .strictObject({ k: z.int().positive(), n: z.int().positive(), lead: z.int().nonnegative().optional() })
    .refine(({ k, n }) => k <= n, "k cannot be more than n")
    .optional(),
  /** Of a failure that is not warned in time, and of a false alarm. A blend's threshold then makes their sum least. */
  costs: z.strictObject({ miss: z.number().positive(), alarm: z.number().positive() }).optional(),
  /** Families of tests besides `models`. */
  comparisons: z.array(comparison).default([]),
  /** A paper's figures, to be shown beside ours. */
  reported: reportedSchema.optional(),
});
