import { groupBy, mean } from "@pdmbench/core";
import {
  ANY_MODEL,
  armName,
  BASELINE,
  problemsOf,
  type SummaryRow,
  type TestRow,
  type VariantRecord,
} from "@pdmbench/run-folder";
import { holm, pairedT } from "@pdmbench/stats";
import { metricsOf, variantLists } from "./families.js";
import { allPairs, type Ranked, rankTests } from "./rank-tests.js";
import type { Comparison, Suite } from "./suite.js";

/** The tests whose blocks are whole runs, from the held-out scores in the summary. */
export function compareOverRuns(
  suite: Suite,
  variants: readonly VariantRecord[],
  summary: readonly SummaryRow[],
): Partial<TestRow>[] {
  return suite.comparisons.flatMap((comparison) => {
    const { family, over, models, variants: written } = comparison;
    if (over === "engines") return [];
    const rows = summary.filter(
      ({ scope, model }) => scope === "all-cycles" && model !== BASELINE.model && (models?.includes(model) ?? true),
    );
    const lists = written ? variantLists(written, variants) : [variants.map(({ name }) => name)];
    return lists.flatMap((names) => {
      const chosen = names.flatMap((name) => rows.filter(({ variant }) => variant === name));
      const tests =
        over === "problems" ? overProblems(suite, comparison, chosen) : overSeeds(suite, comparison, chosen);
      return tests.map((row) => ({ family, ...row }));
    });
  });
}

function overProblems(suite: Suite, comparison: Comparison, rows: readonly SummaryRow[]): Partial<TestRow>[] {
  const { variants, problems } = problemsOf(rows);
  return metricsOf(comparison, suite).flatMap((metric) => {
    const arms = variants.map((variant, at) => ({
      name: armName({ model: ANY_MODEL, variant }),
      scores: problems.map((seeds) => mean(seeds.map((arms) => arms[at].figures[metric]))),
    }));
    return rankTests(allPairs(arms), "problems", metric, true);
  });
}

/** For each dataset and model, on the seeds that all its variants have. */
function overSeeds(suite: Suite, comparison: Comparison, rows: readonly SummaryRow[]): Partial<TestRow>[] {
  return [...groupBy(rows, ({ dataset, model }) => JSON.stringify([dataset, model])).values()].flatMap((own) => {
    const { variants, problems } = problemsOf(own);
    const [{ dataset, model }] = own;
    const byMetric = metricsOf(comparison, suite).map((metric) => ({
      metric,
      arms: variants.map((variant, at) => ({
        name: armName({ model, variant }),
        scores: (problems[0] ?? []).map((arms) => arms[at].figures[metric]),
      })),
    }));
    const isPair = (comparison.variants ?? variants).length === 2 && variants.length === 2;
    const tests = isPair
      ? tTests(byMetric, suite)
      : byMetric.flatMap(({ metric, arms }) => rankTests(allPairs(arms), "seeds", metric, true));
    return tests.map((row) => ({ dataset, ...row }));
  });
}

/** Holm's adjustment runs over the metrics. The corrected test applies where each seed holds out other rows. */
function tTests(
  byMetric: readonly { metric: string; arms: readonly Ranked[] }[],
  { holdout }: Suite,
): Partial<TestRow>[] {
  const defined = byMetric.filter(({ arms }) =>
    arms.every(({ scores }) => scores.length > 1 && scores.every(Number.isFinite)),
  );
  const rowsOf = (test: TestRow["test"], testToTrain: number): Partial<TestRow>[] => {
    const results = defined.map(({ arms: [a, b] }) => pairedT(a.scores, b.scores, testToTrain));
    const adjusted = holm(results.map(({ p }) => p));
    return defined.map(({ metric, arms: [a, b] }, at) => ({
      metric,
      blocks: "seeds",
      test,
      a: a.name,
      b: b.name,
      n: a.scores.length,
      ...results[at],
      p_adjusted: adjusted[at],
    }));
  };
  return [...rowsOf("paired-t", 0), ...(holdout ? rowsOf("corrected-t", holdout.share / (1 - holdout.share)) : [])];
}
