import { budgetSchema, DEFAULT_BUDGET, findByName, groupBy, maxBy, validate } from "@pdmbench/core";
import type { VariantRecord } from "@pdmbench/run-folder";
import type { Registry } from "./registry.js";
import type { Suite } from "./suite.js";
import type { Pipeline } from "./tasks.js";

// The least that every built-in optimizer can work with.
const QUICK_BUDGET = 6;
const QUICK_RUNS = 2;
const DECAY_STEPS = 25;

/** What the command line can change about a suite's searches. */
export interface SearchOverrides {
  readonly optimizers?: readonly string[];
  readonly budget?: number;
  /** For every variant, whatever its own number. */
  readonly runs?: number;
  /** Cuts each search down to its smallest. */
  readonly quick?: boolean;
}

export interface Variant {
  readonly record: VariantRecord;
  readonly resampler: Pipeline["resampler"];
  readonly runs: number;
}

/** The variants that will run, with their searches settled. */
export function resolveVariants(suite: Suite, registry: Registry, overrides: SearchOverrides): Variant[] {
  const { quick } = overrides;
  const given = validate(budgetSchema.optional(), overrides.budget, "The budget");
  const resolve = (
    written: Suite["variants"][number],
    fields: Pick<VariantRecord, "name" | "from" | "suffix">,
  ): Variant => {
    const { optimizer, resampler, runs = suite.runs } = written;
    const budget = given ?? written.budget ?? suite.budget ?? (fields.suffix ? DEFAULT_BUDGET : undefined);
    const found = findByName("optimizer", optimizer?.name ?? "grid", registry.optimizers);
    const options = { ...optimizer?.options, ...(quick && optimizer?.quick) };
    const decay = found.decay?.(validate(found.options, options, `Optimizer ${found.name}`));
    return {
      record: {
        ...fields,
        optimizer: found.name,
        options,
        decay: decay && Array.from({ length: DECAY_STEPS + 1 }, (_, step) => decay(step / DECAY_STEPS)),
        searches: optimizer ? "space" : "grid",
        budget: quick && optimizer ? Math.min(budget ?? QUICK_BUDGET, QUICK_BUDGET) : budget,
      },
      resampler,
      runs: overrides.runs ?? (quick ? Math.min(runs, QUICK_RUNS) : runs),
    };
  };

  const names = overrides.optimizers ?? suite.optimizers;
  if (!names)
    return suite.variants.map((variant) => resolve(variant, { name: variant.name, from: [variant.name], suffix: "" }));
  const optimizers =
    names === "all" ? registry.optimizers : names.map((name) => findByName("optimizer", name, registry.optimizers));
  // Variants that differed only in their search are now one.
  return [...groupBy(suite.variants, ({ resampler }) => JSON.stringify(resampler)).values()].flatMap((alike) => {
    const [{ name, resampler }] = alike;
    const stem = alike.length > 1 ? (resampler?.name ?? "plain") : name;
    return [...new Set(optimizers)].map((optimizer) =>
      resolve(
        { name, resampler, optimizer: { name: optimizer.name, options: {}, quick: {} } },
        { name: `${stem}-${optimizer.name}`, from: alike.map((variant) => variant.name), suffix: `-${optimizer.name}` },
      ),
    );
  });
}

/** The one with the best CV score, or the first of those. */
export function bestVariant<Arm extends { cvScore?: number }>(arms: readonly Arm[]): Arm {
  return maxBy(arms, ({ cvScore }) => Number(cvScore));
}
