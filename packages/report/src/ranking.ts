import { groupBy, mean, sum } from "@pdmbench/core";
import { armName, BASELINE, type SummaryRow } from "@pdmbench/run-folder";
import { alignColumns } from "./columns.js";

export function fixed(value: number, places = 3): string {
  return Number.isNaN(value) ? "-" : value.toFixed(places);
}

/** One dataset's arms by their F1 on all test cycles, and last the baseline. Several seeds give their mean. */
export function rankingTable(summary: readonly SummaryRow[], hasSeeds: boolean): string {
  const arms = [...groupBy(summary, armName).values()].map((rows) => {
    const cycles = rows.filter(({ scope }) => scope === "all-cycles");
    const figure = (name: string, among = cycles): number => mean(among.map(({ figures }) => figures[name]));
    const scores = cycles.map(({ figures }) => figures.f1);
    const [low, high] = hasSeeds ? [Math.min(...scores), Math.max(...scores)] : [figure("f1_low"), figure("f1_high")];
    const isBaseline = rows[0].model === BASELINE.model;
    const cells = [
      rows[0].model,
      isBaseline ? "" : rows[0].variant + (cycles.some((row) => row.best_variant) ? "" : "*"),
      fixed(figure("f1")),
      isBaseline ? "" : `${fixed(low)}-${fixed(high)}${hasSeeds ? ` (${cycles.length})` : ""}`,
      fixed(figure("precision")),
      fixed(figure("recall")),
      fixed(figure("accuracy"), 4),
      fixed(figure("roc_auc")),
      fixed(mean(cycles.map((row) => row.cv_score))),
      isBaseline ? "" : `${sum(cycles.map((row) => row.seconds)).toFixed(1)} s`,
    ];
    return { isBaseline, order: isBaseline ? -1 : figure("f1") || 0, cells };
  });
  const header = [
    "#",
    "Model",
    "Variant",
    "F1",
    hasSeeds ? "Range (seeds)" : "95% interval",
    "Precision",
    "Recall",
    "Accuracy",
    "ROC-AUC",
    "CV",
    "Time",
  ];
  const rows = arms
    .sort((a, b) => b.order - a.order)
    .map(({ isBaseline, cells }, at) => [isBaseline ? "" : String(at + 1), ...cells]);
  const footnote = rows.some((row) => row[2].endsWith("*"))
    ? "\n* Another variant has the better CV score, and stands for this model in the verdict."
    : "";
  return alignColumns([header, ...rows], "rllrrrrrrrr") + footnote;
}
