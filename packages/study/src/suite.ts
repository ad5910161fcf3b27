import { findByName, InputError, validate } from "@pdmbench/core";
import { metricNames } from "@pdmbench/metrics";
import { scalerNames } from "@pdmbench/preprocessing";
import { BASELINE, pathName } from "@pdmbench/run-folder";
import { z } from "zod";

const MOST_CANDIDATES = 10_000;

/** The family of every model's best variant, which each study has. */
export const MODELS_FAMILY = "models";

const name = z
  .string()
  .max(60)
  .regex(/^\P{Cc}*$/u, "A name cannot hold control characters")
  .refine((text) => pathName(text) !== "", "A name needs a letter or a digit");
const settings = z.record(z.string(), z.json());
const plugin = z.strictObject({ name: z.string(), options: settings.default({}) });

const model = z.strictObject({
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
  /** By default all of the suite's, less those with a resampler for a model that reads windows. */
  variants: z.array(z.string()).min(1).optional(),
});

const comparison = z.strictObject({
  family: name,
  /** By default, all of them. */
  models: z.array(z.string()).min(1).optional(),
  /** Compares these two variants of each model, in place of the models' best variants with one another. */
  variants: z.tuple([z.string(), z.string()]).optional(),
});

const schema = z.strictObject({
  name,
  description: z.string().default(""),
  datasets: z.array(z.string()).min(1).default(["FD001"]),
  horizon: z.int().nonnegative().default(30),
  seed: z.int().nonnegative().default(42),
  /** How many seeds, counting up from `seed`. */
  runs: z.int().min(1).max(1000).default(1),
  folds: z.int().min(2).default(5),
  scaler: z.enum(scalerNames).default("min-max"),
  variants: z
    .array(z.strictObject({ name, resampler: plugin.optional() }))
    .min(1)
    .default([{ name: "plain" }]),
  optimizer: plugin.default({ name: "grid", options: {} }),
  /** What the search maximises, as a mean over the folds. */
  metric: z.enum(metricNames.filter((metric) => metric !== "fpr")).default("f1"),
  models: z.array(model).min(1),
  /** Families of tests besides `models`. */
  comparisons: z.array(comparison).default([]),
});

/** A suite as it is written. */
export type SuiteInput = z.input<typeof schema>;
/** A suite with its defaults filled in. */
export type Suite = z.output<typeof schema>;

/** Checks a suite. Its errors start with `place`. */
export function parseSuite(value: unknown, place = "The suite"): Suite {
  const suite = validate(schema, value, place);
  const checkDistinct = (kind: string, names: readonly string[]): void => {
    const paths = names.map((text) => pathName(text).toLowerCase());
    const repeated = names.find((_, at) => paths.indexOf(paths[at]) !== at);
    if (repeated)
      throw new InputError(
        `${place}: the ${kind} name "${repeated}" is taken. Names must differ in their letters or digits.`,
      );
  };
  checkDistinct("model", [BASELINE.model, ...suite.models.map((entry) => entry.name)]);
  checkDistinct(
    "variant",
    suite.variants.map((entry) => entry.name),
  );
  checkDistinct("family", [MODELS_FAMILY, ...suite.comparisons.map((entry) => entry.family)]);
  for (const entry of suite.models) {
    const both = Object.keys(entry.grid).find((key) => key in entry.params);
    if (both) throw new InputError(`${place}: "${both}" of ${entry.name} is in both params and grid. Keep one.`);
  }
  for (const entry of [...suite.models, ...suite.comparisons]) {
    entry.variants?.forEach((variant, at, variants) => {
      variants[at] = findByName("variant", variant, suite.variants).name;
    });
  }
  for (const entry of suite.comparisons)
    entry.models &&= entry.models.map((other) => findByName("model", other, suite.models).name);
  return suite;
}
