// The tables and verdicts that the terminal and the page both show.

import { groupBy } from "@pdmbench/core";
import type { SummaryRow } from "@pdmbench/run-folder";
import type { Block } from "./blocks.js";
import { headlineMetric, marksOf } from "./figures.js";
import { list } from "./prose.js";
import { type DatasetRun, membersOf, type Run } from "./run.js";
import { problemsSection } from "./tables/across-problems.js";
import { seedsSection } from "./tables/across-seeds.js";
import { alarmTable, rulTable } from "./tables/planning.js";
import { choicesTable, costColumns, rankingTable, scoreColumns } from "./tables/ranking.js";
import { tally, verdict } from "./verdict.js";

// Beyond this, the seeds' verdicts are counted and not spelled out.
const MOST_VERDICTS = 3;

export function rankings({ manifest: { suite }, summary, scope, alarms }: DatasetRun): Block[] {
  const { objective, holdout } = suite;
  const blocks: Block[] = [];
  if (summary.some((row) => row.scope === "all-cycles")) {
    const title = holdout ? holdoutTitle(holdout.share, summary) : "On all cycles of the test engines";
    blocks.push({ title, ...rankingTable(summary, "all-cycles", objective, scoreColumns(objective)) });
  }
  if (scope === "official-test") {
    const title = "On the official test engines, with the workers' time for one seed";
    blocks.push({ title, ...rankingTable(summary, scope, objective, costColumns) });
  }
  if (scope === "out-of-fold") {
    const title = "On the training engines, out of fold. CV is the mean over the folds";
    blocks.push({ title, ...rankingTable(summary, scope, objective, scoreColumns(objective)) });
  }
  return [...blocks, ...rulTable(summary, scope), ...alarmTable(alarms, suite.horizon)];
}

function holdoutTitle(share: number, rows: readonly SummaryRow[]): string {
  const trained = rows.filter(({ trials }) => trials > 0);
  const kinds = [...groupBy(trained, ({ split }) => split)].map(([split, arms]) => {
    const models = list([...new Set(arms.map(({ model }) => model))]);
    return split === "rows"
      ? `For ${models} these are ROWS, so each engine is on both sides, which flatters the scores.`
      : `For ${models} these are whole engines.`;
  });
  return [`On ${Math.round(100 * share)}% held out of the training file.`, ...kinds].join(" ");
}

export function choices({ summary }: DatasetRun): Block[] {
  const searched = summary.filter(({ trials }) => trials > 1);
  return searched.length > 0 ? [{ title: "What the searches chose", table: choicesTable(searched) }] : [];
}

export function verdicts({ manifest: { suite }, summary, tests, scope }: DatasetRun): Block[] {
  const seeds = groupBy(
    summary.filter((row) => row.scope === scope),
    ({ seed }) => seed,
  );
  const marks = marksOf(summary[0]);
  const spelled = [...seeds].map(([seed, arms]) => ({
    title: `Verdict${seeds.size > 1 ? `, seed ${seed}` : ""}${marks}`,
    findings: verdict(
      arms,
      tests.filter((row) => row.seed === seed),
      suite,
    ),
  }));
  if (seeds.size <= MOST_VERDICTS) return spelled;
  return [
    spelled[0],
    { title: `Verdict over the seeds${marks}`, findings: [tally([...seeds.values()], suite.objective)] },
  ];
}

export function overSeeds({ manifest, summary, tests }: DatasetRun): Block[] {
  return manifest.suite.comparisons
    .filter(({ over }) => over === "seeds")
    .flatMap(({ family, question }) =>
      seedsSection(
        family,
        question,
        summary,
        tests.filter((row) => row.family === family),
      ),
    );
}

export function overProblems(run: Run): Block[] {
  const { comparisons, objective } = run.manifest.suite;
  return comparisons
    .filter(({ over }) => over === "problems")
    .flatMap((comparison) => {
      const tests = run.tests.filter((row) => row.family === comparison.family);
      return problemsSection(
        comparison.family,
        membersOf(run, comparison),
        tests,
        run.curves,
        headlineMetric(objective),
      );
    });
}
