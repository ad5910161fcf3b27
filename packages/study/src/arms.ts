import {
  type Candidate,
  type Classifier,
  checkObjective,
  coordinatesOf,
  findByName,
  InputError,
  type Objective,
  Random,
  type Search,
  type SearchSpace,
  sizeOf,
  validate,
} from "@pdmbench/core";
import type { ArmRecord, SplitKind } from "@pdmbench/run-folder";
import type { ModelEntry } from "./models.js";
import type { Registry } from "./registry.js";
import type { Suite } from "./suite.js";
import type { Pipeline } from "./tasks.js";
import type { Variant } from "./variants.js";

/** One of a blend's models, with all its parameters. With a cap, in cycles, it learns the RUL. */
export interface Member {
  readonly classifier: Classifier;
  readonly params: Candidate;
  readonly cap?: number;
}

/** A model in one variant, whatever the dataset and seed. */
export interface Arm {
  readonly model: string;
  readonly variant: Variant;
  /** For a blend, what combines the members. */
  readonly classifier: Classifier;
  readonly members?: readonly Member[];
  readonly implementation: string;
  readonly pipeline: Pipeline;
  readonly split: SplitKind;
  readonly objective: Objective;
  readonly fixed: Candidate;
  readonly marks: ArmRecord["marks"];
  startSearch(seed: number): Search;
  /** The most candidates that its search asks for. */
  readonly size: number;
  /** The search's first batch, with all their parameters. */
  readonly sample: readonly unknown[];
}

export interface Selection {
  readonly models?: readonly string[];
  readonly variants?: readonly string[];
  /** Cuts each grid down to its first candidate. */
  readonly quick?: boolean;
}

/** Its own classifier and, for a blend, the members'. */
export function classifiersOf({ classifier, members = [] }: Arm): Classifier[] {
  return [classifier, ...members.map((member) => member.classifier)];
}

export function paramsOf(
  { model, classifier, fixed }: Pick<Arm, "model" | "classifier" | "fixed">,
  candidate: Candidate,
): unknown {
  return validate(classifier.params, { ...fixed, ...candidate }, `Model ${model}`);
}

/** The chosen arms, in the suite's order, with every name, parameter and budget checked. */
export function selectArms(
  suite: Suite,
  models: readonly ModelEntry[],
  variants: readonly Variant[],
  registry: Registry,
  selection: Selection,
): Arm[] {
  const known = [...new Set(variants.flatMap(({ record }) => [record.name, ...record.from]))].map((name) => ({ name }));
  const wanted = selection.variants?.map((name) => findByName("variant", name, known).name);
  const isAmong = (names: readonly string[], { record }: Variant): boolean =>
    [record.name, ...record.from].some((name) => names.includes(name));

  const arms = models.flatMap((entry) => {
    const classifier = findByName("classifier", entry.classifier ?? entry.name, registry.classifiers);
    checkObjective(classifier, suite.objective);
    const own = variants.filter((variant) =>
      entry.variants ? isAmong(entry.variants, variant) : !(readsHistory(entry, classifier) && variant.resampler),
    );
    return own
      .filter((variant) => !wanted || isAmong(wanted, variant))
      .map((variant) => armOf(suite, entry, classifier, variant, registry, selection));
  });
  if (arms.length === 0 && models.length > 0)
    throw new InputError("None of the chosen models has any of the chosen variants.");
  return arms;
}

const readsHistory = ({ features, members }: ModelEntry, { sequential }: Classifier): boolean =>
  Boolean(sequential || features || members);

function membersOf(
  suite: Suite,
  { name, members = [] }: ModelEntry,
  combiner: Classifier,
  registry: Registry,
): Member[] {
  if (suite.objective !== "failure" || combiner.scale !== "probability" || combiner.sequential)
    throw new InputError(
      `Model ${name} is a blend, so it predicts failure, with a classifier of single rows that gives probabilities.`,
    );
  if (suite.folds < 3) throw new InputError(`Model ${name} is a blend, which needs three folds or more.`);
  return members.map((member) => {
    const classifier = findByName("classifier", member.classifier, registry.classifiers);
    checkObjective(classifier, member.cap === undefined ? "failure" : "rul");
    const params = validate(classifier.params, member.params, `Model ${name}, member ${classifier.name}`) as Candidate;
    return {
      classifier,
      params,
      cap: member.cap && Math.max(Math.round(member.cap * suite.horizon), suite.horizon + 1),
    };
  });
}

function armOf(
  suite: Suite,
  entry: ModelEntry,
  classifier: Classifier,
  variant: Variant,
  registry: Registry,
  { quick }: Selection,
): Arm {
  const { record, resampler } = variant;
  if (resampler && readsHistory(entry, classifier)) {
    throw new InputError(
      `Model ${entry.name} reads earlier cycles, and the rows that ${resampler.name} makes have no history. Take "${record.from[0]}" out of its variants.`,
    );
  }
  const model = { model: entry.name, classifier, fixed: entry.params };
  const space: SearchSpace =
    record.searches === "grid"
      ? Object.fromEntries(
          Object.entries(entry.grid).map(([key, values]) => [key, quick ? values.slice(0, 1) : values]),
        )
      : (entry.space ?? Object.fromEntries(Object.entries(classifier.space).filter(([key]) => !(key in entry.params))));
  const optimizer = findByName("optimizer", record.optimizer, registry.optimizers);
  const options = validate(optimizer.options, record.options, `Optimizer ${optimizer.name}`);
  const startSearch = (seed: number): Search =>
    optimizer.start(space, options, { budget: record.budget, random: new Random(seed, "search") });
  const search = startSearch(suite.seed);
  if (typeof search?.ask !== "function" || typeof search.tell !== "function")
    throw new InputError(`Optimizer ${optimizer.name}: start must return an object with ask and tell.`);
  // A range that the classifier does not accept shows at its ends.
  const { axes, candidate } = coordinatesOf(space);
  for (const end of ["low", "high"] as const) paramsOf(model, candidate(axes.map((axis) => axis[end])));
  const members = entry.members && membersOf(suite, entry, classifier, registry);
  const resampling = resampler && findByName("resampler", resampler.name, registry.resamplers);
  if (resampling) validate(resampling.options, resampler.options, `Resampler ${resampling.name}`);
  return {
    ...model,
    variant,
    objective: suite.objective,
    marks: resampling?.reproducible === false ? ["not-reproducible"] : [],
    members,
    implementation: members
      ? `blend of ${[...new Set(members.map((member) => member.classifier.name))].join(", ")}, by ${classifier.name}`
      : classifier.implementation,
    pipeline: {
      features: entry.features,
      scaler: suite.scaler,
      resampler: resampling && { name: resampling.name, options: resampler.options },
    },
    split: suite.holdout ? (readsHistory(entry, classifier) ? "engines" : suite.holdout.by) : "official",
    startSearch,
    size: sizeOf(search, record.budget),
    sample: search.ask().map((first) => paramsOf(model, first)),
  };
}
