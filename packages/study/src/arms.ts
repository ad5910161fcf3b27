import {
  type Candidate,
  type Classifier,
  findByName,
  InputError,
  type Optimizer,
  Random,
  type SearchSpace,
  validate,
} from "@pdmbench/core";
import type { Registry } from "./registry.js";
import type { Suite } from "./suite.js";
import type { Pipeline } from "./tasks.js";

/** A model in one variant, whatever the dataset and seed. */
export interface Arm {
  readonly model: string;
  readonly variant: string;
  readonly classifier: Classifier;
  readonly pipeline: Pipeline;
  readonly fixed: Candidate;
  readonly space: SearchSpace;
  readonly optimizer: Optimizer;
  readonly optimizerOptions: unknown;
  /** The search's first batch, with all their parameters. */
  readonly candidates: readonly unknown[];
}

export interface Selection {
  readonly models?: readonly string[];
  readonly variants?: readonly string[];
  /** Cuts each search down to its first candidate. */
  readonly quick?: boolean;
}

export function paramsOf(
  { model, classifier, fixed }: Pick<Arm, "model" | "classifier" | "fixed">,
  candidate: Candidate,
): unknown {
  return validate(classifier.params, { ...fixed, ...candidate }, `Model ${model}`);
}

/** The chosen arms, in the suite's order, with every name and parameter checked. */
export function selectArms(suite: Suite, registry: Registry, selection: Selection): Arm[] {
  const chosen = <Item extends { name: string }>(
    kind: string,
    items: readonly Item[],
    names?: readonly string[],
  ): Item[] => {
    const named = names?.map((name) => findByName(kind, name, items));
    return items.filter((item) => named?.includes(item) ?? true);
  };
  const optimizer = findByName("optimizer", suite.optimizer.name, registry.optimizers);
  const optimizerOptions = validate(optimizer.options, suite.optimizer.options, `Optimizer ${optimizer.name}`);
  const variants = chosen("variant", suite.variants, selection.variants);

  const arms = chosen("model", suite.models, selection.models).flatMap((entry) => {
    const classifier = findByName("classifier", entry.classifier ?? entry.name, registry.classifiers);
    const model = { model: entry.name, classifier, fixed: entry.params };
    const space = Object.fromEntries(
      Object.entries(entry.grid).map(([key, values]) => [key, selection.quick ? values.slice(0, 1) : values]),
    );
    const firstBatch = optimizer.start(space, optimizerOptions, { random: new Random(suite.seed) }).ask();
    const candidates = firstBatch.map((candidate) => paramsOf(model, candidate));
    return variants
      .filter((variant) => entry.variants?.includes(variant.name) ?? !(classifier.sequential && variant.resampler))
      .map(({ name, resampler }): Arm => {
        if (resampler && classifier.sequential) {
          throw new InputError(
            `Model ${entry.name} reads windows, and the rows that ${resampler.name} makes have no history. Take "${name}" out of its variants.`,
          );
        }
        const pipeline = { scaler: suite.scaler, resampler: resampler && checkResampler(resampler, registry) };
        return { ...model, variant: name, pipeline, space, optimizer, optimizerOptions, candidates };
      });
  });
  if (arms.length === 0) throw new InputError("None of the chosen models has any of the chosen variants.");
  return arms;
}

function checkResampler(
  { name, options }: NonNullable<Pipeline["resampler"]>,
  registry: Registry,
): Pipeline["resampler"] {
  const resampler = findByName("resampler", name, registry.resamplers);
  validate(resampler.options, options, `Resampler ${name}`);
  return { name: resampler.name, options };
}
