import { groupBy, range, unitSpans } from "@pdmbench/core";
import {
  armName,
  type FinishedArm,
  MODELS_FAMILY,
  type Part,
  selectPart,
  type TestRow,
  type VariantRecord,
} from "@pdmbench/run-folder";
import { pairedBootstrap } from "@pdmbench/stats";
import type { Estimates } from "./estimates.js";
import { metricsOf, variantLists } from "./families.js";
import { allPairs, type Pair, rankTests } from "./rank-tests.js";
import { type Figures, figuresOf } from "./scoring.js";
import type { Comparison, Suite } from "./suite.js";

export interface Contender extends FinishedArm {
  readonly isBestVariant: boolean;
  /** On all cycles of the test file, if it was scored. */
  readonly estimates?: Estimates;
}

interface Entrant extends Contender {
  readonly blocks: Readonly<Record<"folds" | "engines", readonly Figures[]>>;
}

/** Every test among the arms of one dataset and seed. */
export function compareOverEngines(
  suite: Suite,
  variants: readonly VariantRecord[],
  contenders: readonly Contender[],
): Partial<TestRow>[] {
  const entrants = contenders.map((arm): Entrant => {
    const { folds } = arm.predictions;
    const figures = (part: Part): Figures => figuresOf(part, arm.objective ?? suite.objective);
    // Where rows were split, an engine lies in every fold, and is no block.
    return {
      ...arm,
      blocks: { folds: folds.map(figures), engines: arm.split === "rows" ? [] : folds.flatMap(byEngine).map(figures) },
    };
  });
  const comparisons: Comparison[] = [{ family: MODELS_FAMILY, over: "engines" }, ...suite.comparisons];
  return comparisons
    .filter(({ over }) => over === "engines")
    .flatMap((comparison) => {
      const pairs = pairsOf(comparison, variants, entrants);
      // A model that was trained elsewhere has no folds.
      const trained = pairs.filter((pair) => pair.every(({ blocks }) => blocks.folds.length > 0));
      const members = [...new Set(trained.flat())];
      const shareFolds = new Set(members.map(({ split }) => split)).size === 1;
      return metricsOf(comparison, suite).flatMap((metric) => {
        const ranked = (shareFolds ? (["folds", "engines"] as const) : []).flatMap((blocks) => {
          const scored = members.map((arm) => ({
            name: armName(arm),
            scores: arm.blocks[blocks].map((figures) => figures[metric]),
          }));
          const scoredOf = (arm: Entrant): (typeof scored)[number] => scored[members.indexOf(arm)];
          return rankTests(
            trained.map(([a, b]) => [scoredOf(a), scoredOf(b)]),
            blocks,
            metric,
            !comparison.variants,
          );
        });
        const { dataset, seed } = entrants[0];
        return [...ranked, ...bootstrapTests(pairs, metric)].map((row) => ({
          dataset,
          seed,
          family: comparison.family,
          metric,
          ...row,
        }));
      });
    });
}

function byEngine(part: Part): Part[] {
  return unitSpans(part.unit).map(([from, to]) =>
    selectPart(
      part,
      range(to - from).map((offset) => from + offset),
    ),
  );
}

function pairsOf(
  { models, variants: written }: Comparison,
  variants: readonly VariantRecord[],
  all: readonly Entrant[],
): Pair<Entrant>[] {
  const members = all.filter(({ model }) => models?.includes(model) ?? true);
  if (!written) return allPairs(members.filter(({ isBestVariant }) => isBestVariant));
  return [...groupBy(members, ({ model }) => model).values()].flatMap((arms) =>
    variantLists(written, variants).flatMap((names) =>
      allPairs(names.flatMap((name) => arms.filter(({ variant }) => variant === name))),
    ),
  );
}

function bootstrapTests(pairs: readonly Pair<Entrant>[], metric: string): Partial<TestRow>[] {
  const estimated = pairs.flatMap(([a, b]) =>
    a.estimates && b.estimates ? { a, b, sides: [a.estimates[metric], b.estimates[metric]] as const } : [],
  );
  if (estimated.length === 0) return [];
  const { test, officialTest = test } = estimated[0].a.predictions;
  const n = new Set(officialTest?.unit).size;
  if (n < 2 || estimated.some(({ sides }) => sides.some(({ value }) => !Number.isFinite(value)))) return [];
  return pairedBootstrap(estimated.map(({ sides }) => sides)).map(({ pAdjusted, ...result }, at) => ({
    blocks: "test-engines",
    test: "bootstrap",
    a: armName(estimated[at].a),
    b: armName(estimated[at].b),
    n,
    ...result,
    p_adjusted: pAdjusted,
  }));
}
