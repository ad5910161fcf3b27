import { groupBy } from "@pdmbench/core";
import type { SummaryRow } from "./tables.js";

// How the tests and the report alike read the tables.

/** The level at which a test finds a difference. */
export const ALPHA = 0.05;

export function higherIsBetter(metric: string): boolean {
  return !["fpr", "mse", "rmse", "nasa_score"].includes(metric);
}

/**
 * The rows of one scope, lined up for comparing variants: `problems[problem][seed][variant]`, where a problem is a
 * dataset and a model. Only seeds that have every variant are kept.
 */
export function problemsOf(rows: readonly SummaryRow[]): { variants: string[]; problems: SummaryRow[][][] } {
  const variants = [...new Set(rows.map(({ variant }) => variant))];
  const problems = [...groupBy(rows, ({ dataset, model }) => JSON.stringify([dataset, model])).values()].map((own) =>
    [...groupBy(own, ({ seed }) => seed).values()]
      .filter((arms) => arms.length === variants.length)
      .map((arms) => variants.flatMap((name) => arms.filter(({ variant }) => variant === name))),
  );
  return { variants, problems: problems.filter((seeds) => seeds.length > 0) };
}
