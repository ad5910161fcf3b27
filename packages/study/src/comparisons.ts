import { indicesWhere } from "@pdmbench/core";
import { classificationMetrics, type MetricName, type Metrics } from "@pdmbench/metrics";
import { armName, type FinishedArm, type Part, type TestRow } from "@pdmbench/run-folder";
import { effectLabel, friedman, holm, pairedBootstrap, wilcoxon } from "@pdmbench/stats";
import { type Estimates, selectPart } from "./estimates.js";
import { MODELS_FAMILY, type Suite } from "./suite.js";

const ALPHA = 0.05;
const comparedMetrics: readonly MetricName[] = ["accuracy", "f1", "roc_auc"];

export interface Contender extends FinishedArm {
  readonly isBestVariant: boolean;
  /** On all cycles of the test engines. */
  readonly estimates: Estimates;
}

interface Entrant extends Contender {
  readonly blocks: Readonly<Record<"folds" | "engines", readonly Metrics[]>>;
}

interface Family {
  readonly entrants: readonly Entrant[];
  readonly pairs: readonly (readonly [Entrant, Entrant])[];
  /** Whether Friedman's test comes first. */
  readonly isGated: boolean;
}

/** Every test among the arms of one dataset and seed. */
export function compare(suite: Suite, contenders: readonly Contender[]): Partial<TestRow>[] {
  const entrants = contenders.map((arm): Entrant => {
    const { folds } = arm.predictions;
    return {
      ...arm,
      blocks: { folds: folds.map(classificationMetrics), engines: folds.flatMap(byEngine).map(classificationMetrics) },
    };
  });
  return [{ family: MODELS_FAMILY }, ...suite.comparisons].flatMap((comparison) => {
    const family = familyOf(comparison, entrants);
    if (family.pairs.length === 0) return [];
    return comparedMetrics.flatMap((metric) =>
      [
        ...rankTests(family, metric, "folds"),
        ...rankTests(family, metric, "engines"),
        ...bootstrapTests(family, metric),
      ].map((row) => ({
        dataset: entrants[0].dataset,
        seed: entrants[0].seed,
        family: comparison.family,
        metric,
        ...row,
      })),
    );
  });
}

function byEngine(part: Part): Part[] {
  const { unit } = part;
  const starts = indicesWhere(unit.length, (row) => unit[row] !== unit[row - 1]);
  return Array.from(starts, (start, engine) =>
    selectPart(
      part,
      new Int32Array((starts[engine + 1] ?? unit.length) - start).map((_, offset) => start + offset),
    ),
  );
}

function familyOf({ models, variants }: Suite["comparisons"][number], all: readonly Entrant[]): Family {
  const members = all.filter(({ model }) => models?.includes(model) ?? true);
  if (variants) {
    const [first, second] = variants.map((name) => members.filter(({ variant }) => variant === name));
    const pairs = first.flatMap((a) => second.filter(({ model }) => model === a.model).map((b) => [a, b] as const));
    return { entrants: pairs.flat(), pairs, isGated: false };
  }
  const entrants = members.filter(({ isBestVariant }) => isBestVariant);
  const pairs = entrants.flatMap((a, at) => entrants.slice(at + 1).map((b) => [a, b] as const));
  return { entrants, pairs, isGated: entrants.length > 2 };
}

function rankTests(
  { entrants, pairs, isGated }: Family,
  metric: MetricName,
  blocks: "folds" | "engines",
): Partial<TestRow>[] {
  const defined = indicesWhere(entrants[0].blocks[blocks].length, (block) =>
    entrants.every((entrant) => !Number.isNaN(entrant.blocks[blocks][block][metric])),
  );
  const n = defined.length;
  if (n === 0) return [];
  const scoresOf = (entrant: Entrant): number[] =>
    Array.from(defined, (block) => entrant.blocks[blocks][block][metric]);
  // The least p that any pair can reach: one arm ahead in every block, and Holm's largest factor.
  const leastP = Math.min(1, (pairs.length * 2) / 2 ** n);
  const note =
    leastP < ALPHA
      ? ""
      : `With ${n} ${blocks}, no pair can be significant: the least adjusted p is ${Number(leastP.toPrecision(3))}.`;

  const rows: Partial<TestRow>[] = [];
  if (isGated) {
    const { statistic, p } = friedman(entrants.map(scoresOf));
    rows.push({ blocks, test: "friedman", n, statistic, p, note });
    if (!(p < ALPHA)) return rows;
  }
  const results = pairs.map(([a, b]) => wilcoxon(scoresOf(a), scoresOf(b)));
  const adjusted = holm(results.map(({ p }) => p));
  return rows.concat(
    results.map((result, at) => ({
      blocks,
      test: "wilcoxon",
      a: armName(pairs[at][0]),
      b: armName(pairs[at][1]),
      n,
      ...result,
      p_adjusted: adjusted[at],
      effect_label: effectLabel(result.effect),
      note,
    })),
  );
}

function bootstrapTests({ entrants, pairs }: Family, metric: MetricName): Partial<TestRow>[] {
  const n = new Set(entrants[0].predictions.test.unit).size;
  if (n < 2 || entrants.some(({ estimates }) => Number.isNaN(estimates[metric].value))) return [];
  return pairedBootstrap(pairs.map(([a, b]) => [a.estimates[metric], b.estimates[metric]])).map(
    ({ pAdjusted, ...result }, at) => ({
      blocks: "test-engines",
      test: "bootstrap",
      a: armName(pairs[at][0]),
      b: armName(pairs[at][1]),
      n,
      ...result,
      p_adjusted: pAdjusted,
    }),
  );
}
