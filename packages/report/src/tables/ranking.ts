import { groupBy, maxBy, mean, type Objective } from "@pdmbench/core";
import { armName, BASELINE, type Scope, type SummaryRow } from "@pdmbench/run-folder";
import type { Block, Table } from "../blocks.js";
import { fixed, headlineMetric, labelOf, meanOf, meritOf, valuesOf } from "../figures.js";
import { list } from "../prose.js";

const markNotes = {
  "trained-elsewhere":
    "TRAINED ELSEWHERE, so there is no CV score, and no telling whether it has seen the test engines.",
  "not-reproducible": "NOT REPRODUCIBLE, because the resampler cannot be seeded.",
};

/** A column: its title, and its cell from an arm's rows in the table's scope, and in all scopes. */
export type Column = readonly [
  title: string,
  cell: (rows: readonly SummaryRow[], all: readonly SummaryRow[]) => string,
];

export const metricColumn = (metric: string): Column => [
  labelOf(metric),
  (rows) => fixed(meanOf(rows, metric), metric === "accuracy" ? 4 : 3),
];

const lastCycleColumn = (title: string, metric: string): Column => [
  title,
  (_, all) =>
    fixed(
      meanOf(
        all.filter(({ scope }) => scope === "last-cycle"),
        metric,
      ),
    ),
];

const timeColumn = (title: string, key: `${"" | "tuning_" | "fit_" | "predict_"}seconds`, places: number): Column => [
  title,
  (rows) => (rows[0].model === BASELINE.model ? "" : `${mean(rows.map((row) => row[key])).toFixed(places)} s`),
];

export function scoreColumns(objective: Objective): Column[] {
  const scores =
    objective === "rul"
      ? [metricColumn("rmse"), lastCycleColumn("Last-cycle RMSE", "rmse"), lastCycleColumn("NASA score", "nasa_score")]
      : ["precision", "recall", "accuracy", "roc_auc"].map(metricColumn);
  return [...scores, metricColumn("cv"), timeColumn("Time", "seconds", 1)];
}

export const costColumns: readonly Column[] = [
  timeColumn("Tuning", "tuning_seconds", 1),
  timeColumn("Fit", "fit_seconds", 2),
  timeColumn("Predict", "predict_seconds", 2),
  [
    "Size",
    (rows) =>
      rows[0].model === BASELINE.model ? "" : `${Math.round(mean(rows.map((row) => row.model_bytes)) / 1000)} kB`,
  ],
];

/** One dataset's arms from best to worst in one scope, and last the baseline. Several seeds give their mean. */
export function rankingTable(
  summary: readonly SummaryRow[],
  scope: Scope,
  objective: Objective,
  columns: readonly Column[],
): Block {
  const metric = headlineMetric(objective);
  const hasSeeds = new Set(summary.map(({ seed }) => seed)).size > 1;
  const hasModels = new Set(summary.filter((row) => row.best_variant).map(({ model }) => model)).size > 1;
  const scored = [...groupBy(summary, armName).values()].filter((all) => all.some((row) => row.scope === scope));
  const arms = scored.map((all) => {
    const rows = all.filter((row) => row.scope === scope);
    const [{ model, variant }] = rows;
    const scores = valuesOf(rows, metric);
    const ends = hasSeeds
      ? [Math.min(...scores), Math.max(...scores)]
      : [meanOf(rows, `${metric}_low`), meanOf(rows, `${metric}_high`)];
    const isBaseline = model === BASELINE.model;
    const isAside = hasModels && !hasSeeds && !isBaseline && !rows[0].best_variant;
    const cells = [
      model,
      isBaseline ? "" : variant + (isAside ? "*" : ""),
      fixed(mean(scores)),
      isBaseline ? "" : ends.map((end) => fixed(end)).join("-") + (hasSeeds ? ` (${rows.length})` : ""),
      ...columns.map(([, cell]) => cell(rows, all)),
    ];
    return {
      isBaseline,
      isAside,
      order: isBaseline ? -1 : meritOf(rows, metric),
      cells,
    };
  });
  const header = [
    "#",
    "Model",
    "Variant",
    labelOf(metric),
    hasSeeds ? "Range (seeds)" : "95% interval",
    ...columns.map(([title]) => title),
  ];
  const rows = arms
    .sort((a, b) => b.order - a.order)
    .map(({ isBaseline, cells }, at) => [isBaseline ? "" : String(at + 1), ...cells]);
  const notes = Object.entries(markNotes).flatMap(([mark, note]) => {
    const marked = scored.filter(([{ marks }]) => marks.includes(mark)).map(([row]) => armName(row));
    return marked.length > 0 ? `${list(marked)}: ${note}` : [];
  });
  if (arms.some(({ isAside }) => isAside))
    notes.unshift("* Another variant has the better CV score, and stands for this model in the verdict.");
  return { table: { name: `ranking-${scope}`, header, rows, alignment: "rllr" }, notes };
}

/** What each search chose: with several seeds, in the one with the best CV score. */
export function choicesTable(rows: readonly SummaryRow[]): Table {
  const cells = [...groupBy(rows, armName).values()].map((seeds) => {
    const { model, variant, seed, trials, cv_score, chosen } = maxBy(seeds, (row) => row.cv_score);
    const values = Object.entries(JSON.parse(chosen)).map(
      ([name, value]) => `${name} ${typeof value === "number" ? Number(value.toPrecision(4)) : JSON.stringify(value)}`,
    );
    return [model, variant, String(seed), String(trials), fixed(Math.abs(cv_score), 4), values.join(", ")];
  });
  return {
    name: "choices",
    header: ["Model", "Variant", "Seed", "Trials", "Best CV", "Chosen"],
    rows: cells,
    alignment: "llrrrl",
  };
}
