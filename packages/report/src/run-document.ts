import { readExplanation, readTraces, readTrials, type TrialRow } from "@pdmbench/run-folder";
import type { Block, Document, Section } from "./blocks.js";
import { lifeCharts } from "./charts/lives.js";
import { rankCharts } from "./charts/ranks.js";
import { readScored } from "./charts/scored.js";
import { scoreCharts } from "./charts/scores.js";
import { searchCharts } from "./charts/searches.js";
import { seedCharts } from "./charts/seeds.js";
import { shapCharts } from "./charts/shap.js";
import { thresholdCharts } from "./charts/thresholds.js";
import { traceCharts } from "./charts/traces.js";
import { marksOf } from "./figures.js";
import { choices, overProblems, overSeeds, rankings, verdicts } from "./findings.js";
import { byDataset, type DatasetRun, describeDataset, QUICK_WARNING, questionOf, type Run } from "./run.js";
import { ablations } from "./tables/ablations.js";
import { methodBlocks } from "./tables/method.js";
import { otherRankings } from "./tables/other-rankings.js";
import { reportedTables } from "./tables/reported.js";
import { friedmanTable, pairTables } from "./tables/tests.js";

/** The answer first, then each dataset's evidence, then the method. */
export async function runDocument(run: Run): Promise<Document> {
  const { manifest } = run;
  const parts = byDataset(run);
  const trials = await readTrials(run.folder);
  const acrossTests = run.tests.filter(({ dataset }) => dataset === "");
  const answer = [
    ...overProblems(run),
    ...parts.flatMap((part) => [
      ...verdicts(part).map((block, at) => ({
        ...block,
        title: at === 0 ? `${block.title} on ${describeDataset(part.dataset)}` : block.title,
      })),
      ...overSeeds(part)
        .filter(({ table }) => table)
        .map(({ findings }) => ({ findings })),
    ]),
  ];
  const sections: Section[] = [
    { title: "The answer", blocks: answer },
    { title: "Across the datasets", blocks: [...rankCharts(acrossTests), ...pairTables(acrossTests)] },
  ];
  for (const part of parts) sections.push(...(await datasetSections(part, trials, parts.length > 1)));
  return {
    title: `${manifest.suite.name}: ${questionOf(manifest)}`,
    warnings: [
      ...manifest.datasets.filter(({ origin }) => origin === "simulated" || origin === "modified").map(describeDataset),
      ...(manifest.quick ? [QUICK_WARNING] : []),
      ...manifest.runs[manifest.runs.length - 1].failures.map((failure) => `INCOMPLETE: ${failure}`),
    ],
    sections: [...sections, { title: "Method", blocks: methodBlocks(run) }],
  };
}

async function datasetSections(run: DatasetRun, trials: readonly TrialRow[], isOneOfMany: boolean): Promise<Section[]> {
  const { folder, manifest, dataset, summary, scope } = run;
  const [{ seed }] = summary;
  const models = await readScored(run);
  const tests = run.tests.filter((row) => row.seed === seed || Number.isNaN(row.seed));
  const explained = await Promise.all(
    models.map(async ({ row }) => ({ model: row.model, rows: await readExplanation(folder, row) })),
  );
  const shown = {
    notes: [`The charts show each model's variant with the best CV score, for seed ${seed}, in scope ${scope}.`],
  };
  const sections: Record<string, Block[]> = {
    Models: [
      ...rankings(run),
      ...otherRankings(run),
      ...reportedTables(manifest, dataset, summary),
      shown,
      ...scoreCharts(
        run,
        models.map(({ row }) => row),
      ),
      ...thresholdCharts(models),
    ],
    Statistics: [...rankCharts(tests), ...friedmanTable(tests), ...pairTables(tests)],
    Searches: [...searchCharts(run, trials), ...seedCharts(run), ...ablations(run), ...overSeeds(run), ...choices(run)],
    Data: [
      ...traceCharts(
        await readTraces(folder, dataset.name),
        manifest.suite.models.some(({ features }) => features) ? "z-scores within each regime" : manifest.suite.scaler,
      ),
      ...lifeCharts(models, manifest.suite.horizon),
    ],
    Explanations: shapCharts(explained.filter(({ rows }) => rows.length > 0)),
  };
  // An exported table or chart says by itself what it is of.
  const marks = marksOf(summary[0]);
  const placed = ({ title, table, chart, ...rest }: Block): Block => ({
    ...rest,
    title: title && !title.includes(marks) ? title + marks : title,
    table: table && { ...table, name: `${dataset.name}-${table.name}` },
    chart: chart && { name: `${dataset.name}-${chart.name}`, svg: stamped(chart.svg, marks) },
  });
  return Object.entries(sections).map(([title, blocks]) => ({
    title: isOneOfMany ? `${title}: ${dataset.name}` : title,
    blocks: blocks.map(placed),
  }));
}

/** The marks are words of ours, such as "simulated", and need no escaping. */
function stamped(svg: string, marks: string): string {
  return marks
    ? svg.replace(
        /<\/svg>$/,
        `<text x="0" y="100%" dy="-2" font-size="7" text-anchor="start">${marks.trim()}</text></svg>`,
      )
    : svg;
}
