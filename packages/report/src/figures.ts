import { mean, type Objective, sum } from "@pdmbench/core";
import { ALPHA, higherIsBetter, type SummaryRow, type TestRow } from "@pdmbench/run-folder";

/** The metric that tables rank by and verdicts speak of. */
export const headlineMetric = (objective: Objective): string => (objective === "rul" ? "mse" : "f1");

const labels: Readonly<Record<string, string>> = {
  roc_auc: "ROC-AUC",
  nasa_score: "NASA score",
  macro_f1: "Macro-F1",
  weighted_f1: "Weighted F1",
  healthy_f1: "Healthy F1",
};

export function labelOf(metric: string): string {
  return (
    labels[metric] ??
    (/^(f1|mcc|fpr|npv|r?mse|cv)$/.test(metric)
      ? metric.toUpperCase()
      : metric[0].toUpperCase() + metric.slice(1).replaceAll("_", " "))
  );
}

/** Scores get so many decimal places, and errors and times one. */
export function fixed(value: number, places = 3): string {
  if (Number.isNaN(value)) return "-";
  return Math.abs(value) >= 1e7 ? value.toExponential(1) : value.toFixed(Math.abs(value) > 2 ? 1 : places);
}

export function signed(value: number, places = 4): string {
  return (value >= 0 ? "+" : "") + fixed(value, places);
}

export function pValue(p: number): string {
  return p < 0.001 ? "< 0.001" : fixed(p);
}

export function valuesOf(rows: readonly SummaryRow[], metric: string): number[] {
  return rows.map(
    (row) => ({ seconds: row.seconds, cv: Math.abs(row.cv_score) })[metric] ?? row.figures[metric] ?? Number.NaN,
  );
}

export function meanOf(rows: readonly SummaryRow[], metric: string): number {
  return mean(valuesOf(rows, metric));
}

/** The mean and the sample's standard deviation. */
export function spreadOf(rows: readonly SummaryRow[], metric: string): string {
  const centre = meanOf(rows, metric);
  const deviation = Math.sqrt(sum(valuesOf(rows, metric).map((value) => (value - centre) ** 2)) / (rows.length - 1));
  return `${fixed(centre, 4)} ± ${fixed(deviation, 4)}`;
}

/** 1 if the test finds `a` better than `b`, -1 if worse, and otherwise 0. */
export function leadOf({ metric, delta, p_adjusted }: TestRow): number {
  return p_adjusted < ALPHA ? Math.sign(delta) * (higherIsBetter(metric) ? 1 : -1) : 0;
}

/** As it stands in a sentence. */
export function pPhrase(p: number): string {
  return `p ${p < 0.001 ? "" : "= "}${pValue(p)}`;
}

/** What follows a heading of a simulated, modified or quick run. */
export function marksOf({ marks }: SummaryRow): string {
  const own = marks.split(" ").filter((mark) => ["simulated", "modified", "quick"].includes(mark));
  return own.length > 0 ? ` [${own.join(", ")}]` : "";
}

/** Higher is better. An undefined figure counts as 0. */
export function meritOf(rows: readonly SummaryRow[], metric: string): number {
  return (higherIsBetter(metric) ? 1 : -1) * meanOf(rows, metric) || 0;
}

/** With what the sensor measures, where that is known. */
export function inputLabel({ input, physical }: { input: string; physical: string }): string {
  return physical ? `${physical} (${input})` : input;
}
