import { findByName, InputError, validate } from "@pdmbench/core";
import { rulMetricNames } from "@pdmbench/metrics";
import { BASELINE, MODELS_FAMILY, pathName } from "@pdmbench/run-folder";
import type { z } from "zod";
import { suiteSchema } from "./suite-schema.js";

/** A suite as it is written. */
export type SuiteInput = z.input<typeof suiteSchema>;

type Written = z.output<typeof suiteSchema>;

/** A suite with its defaults filled in. */
export interface Suite extends Written {
  readonly metric: NonNullable<Written["metric"]>;
}

export type Comparison = Suite["comparisons"][number];

/** Checks a suite. Its errors start with `place`. */
export function parseSuite(value: unknown, place = "The suite"): Suite {
  const written = validate(suiteSchema, value, place);
  const suite: Suite = { ...written, metric: written.metric ?? (written.objective === "rul" ? "mse" : "f1") };
  const refuse = (cause: string): never => {
    throw new InputError(`${place}: ${cause}`);
  };
  const names = {
    model: [BASELINE.model, ...suite.models.map(({ name }) => name)],
    variant: suite.variants.map(({ name }) => name),
    family: [MODELS_FAMILY, ...suite.comparisons.map(({ family }) => family)],
  };
  for (const [kind, list] of Object.entries(names)) {
    const paths = list.map((text) => pathName(text).toLowerCase());
    const repeated = list.find((_, at) => paths.indexOf(paths[at]) !== at);
    if (repeated) refuse(`the ${kind} name "${repeated}" is taken. Names must differ in their letters or digits.`);
  }
  for (const { name, params, grid, space } of suite.models) {
    const both = Object.keys({ ...grid, ...space }).find((key) => key in params);
    if (both) refuse(`"${both}" of ${name} is both fixed in params and searched. Keep one.`);
  }
  const used = [suite.metric, ...suite.comparisons.flatMap(({ metrics = [] }) => metrics)];
  const ofRul = rulMetricNames.find((name) => used.includes(name));
  if (suite.objective !== "rul" && ofRul) refuse(`the metric ${ofRul} needs the objective "rul".`);
  if (suite.objective === "rul" && suite.variants.some(({ resampler }) => resampler))
    refuse("RUL has no classes to resample.");

  for (const entry of [...suite.models, ...suite.comparisons]) {
    entry.variants &&= entry.variants.map((variant) => findByName("variant", variant, suite.variants).name);
  }
  for (const entry of suite.comparisons) {
    entry.models &&= entry.models.map((other) => findByName("model", other, suite.models).name);
  }
  return suite;
}

/** By default any flagged row is an alarm, and a third of the horizon is time enough. */
export function alarmsOfSuite({ alarms, horizon }: Suite): { k: number; n: number; lead: number } {
  return { k: 1, n: 1, ...alarms, lead: alarms?.lead ?? Math.round(horizon / 3) };
}

/** As JSON holds it, with a function as its source text. */
export function asData<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "function" ? String(item) : item)));
}
