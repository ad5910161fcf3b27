import { groupBy } from "@pdmbench/core";
import {
  type DatasetRecord,
  type Manifest,
  readCurves,
  readManifest,
  readSummary,
  readTests,
  type SummaryRow,
  type TestRow,
} from "@pdmbench/run-folder";
import { problemsSection, seedsSection } from "./across-runs.js";
import { marksOf } from "./figures.js";
import { bullets, list, paragraph } from "./prose.js";
import { choicesTable, costColumns, headlineMetric, rankingTable, scoreColumns } from "./ranking.js";
import { reportedTables } from "./reported.js";
import { tally, verdict } from "./verdict.js";

// Beyond this, the seeds' verdicts are counted and not spelled out.
const MOST_VERDICTS = 3;

const origins: Readonly<Record<DatasetRecord["origin"], string>> = {
  nasa: "NASA's data",
  modified: "MODIFIED: not NASA's published numbers",
  simulated: "SIMULATED data, not NASA's",
};

export function describeDataset({ name, origin, train, test }: DatasetRecord): string {
  const count = (value: number): string => value.toLocaleString("en");
  return `${name} (${origins[origin]}): ${train.engines} training engines (${count(train.rows)} cycles), ${test.engines} test engines (${count(test.rows)} cycles)`;
}

/** A run's folder as tables and verdicts: each dataset in turn, then what compares across them. */
export async function terminalReport(folder: string): Promise<string> {
  const [manifest, summary, tests, curves] = await Promise.all([
    readManifest(folder),
    readSummary(folder),
    readTests(folder),
    readCurves(folder),
  ]);
  const { comparisons, objective } = manifest.suite;
  const sections = manifest.datasets.flatMap((dataset) => {
    const rows = summary.filter((row) => row.dataset === dataset.name);
    return rows.length === 0
      ? []
      : datasetSections(
          manifest,
          dataset,
          rows,
          tests.filter((row) => row.dataset === dataset.name),
        );
  });
  const across = comparisons
    .filter(({ over }) => over === "problems")
    .flatMap(({ family, models, variants }) => {
      const names = manifest.variants
        .filter(({ from }) => variants?.some((name) => from.includes(name)) ?? true)
        .map(({ name }) => name);
      const members = summary.filter(
        ({ model, variant }) => (models?.includes(model) ?? true) && names.includes(variant),
      );
      return problemsSection(
        family,
        members,
        tests.filter((row) => row.family === family),
        curves,
        headlineMetric(objective),
      );
    });
  return [...sections, ...across].join("\n\n");
}

function datasetSections(
  manifest: Manifest,
  dataset: DatasetRecord,
  rows: readonly SummaryRow[],
  tests: readonly TestRow[],
): string[] {
  const { name, objective, horizon, holdout, comparisons } = manifest.suite;
  const seeds = groupBy(rows, ({ seed }) => seed);
  const heading = [
    `${name}: ${objective === "rul" ? "remaining useful life" : `failure within ${horizon} cycles`}, ${seeds.size > 1 ? "mean of seeds" : "seed"} ${[...seeds.keys()].join(", ")}`,
    describeDataset(dataset),
    ...(manifest.quick
      ? ["QUICK run: fewer engines and the smallest searches, so these are not the study's figures"]
      : []),
  ];
  const tables = [
    `${holdout ? holdoutTitle(holdout.share, rows) : "On all cycles of the test engines"}\n${rankingTable(rows, "all-cycles", objective, scoreColumns(objective))}`,
  ];
  if (holdout)
    tables.push(
      `On the official test engines, with the workers' time for one seed\n${rankingTable(rows, "official-test", objective, costColumns)}`,
    );
  const isAcrossProblems = comparisons.some(({ over }) => over === "problems");
  if (!isAcrossProblems && manifest.variants.some(({ searches }) => searches === "space")) {
    const searched = rows.filter(({ trials }) => trials > 1);
    if (searched.length > 0) tables.push(`What the searches chose\n${choicesTable(searched)}`);
  }

  const marks = marksOf(rows[0]);
  const official = (arms: readonly SummaryRow[]): SummaryRow[] =>
    arms.filter(({ scope }) => scope === (holdout ? "official-test" : "all-cycles"));
  const verdicts =
    seeds.size > MOST_VERDICTS
      ? [`Verdict${marks}\n${bullets([tally([...seeds.values()].map(official), objective)])}`]
      : [...seeds].map(
          ([seed, arms]) =>
            `Verdict${seeds.size > 1 ? `, seed ${seed}` : ""}${marks}\n${bullets(
              verdict(
                official(arms),
                tests.filter((row) => row.seed === seed),
                manifest.suite,
              ),
            )}`,
        );
  const overSeeds = comparisons
    .filter(({ over }) => over === "seeds")
    .flatMap(({ family, question }) =>
      seedsSection(
        family + marks,
        question,
        rows,
        tests.filter((row) => row.family === family),
      ),
    );
  return [
    heading.join("\n"),
    ...tables,
    ...reportedTables(manifest, dataset, rows),
    ...(isAcrossProblems ? [] : verdicts),
    ...overSeeds,
  ];
}

function holdoutTitle(share: number, rows: readonly SummaryRow[]): string {
  const kinds = [
    ...groupBy(
      rows.filter(({ trials }) => trials > 0),
      ({ split }) => split,
    ),
  ].map(([split, arms]) => {
    const models = list([...new Set(arms.map(({ model }) => model))]);
    return split === "rows"
      ? `For ${models} these are ROWS, so each engine is on both sides, which flatters the scores.`
      : `For ${models} these are whole engines.`;
  });
  return paragraph([`On ${Math.round(100 * share)}% held out of the training file.`, ...kinds].join(" "));
}
