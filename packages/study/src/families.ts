import type { VariantRecord } from "@pdmbench/run-folder";
import type { Comparison, Suite } from "./suite.js";

export function metricsOf({ metrics }: Pick<Comparison, "metrics">, { objective }: Suite): readonly string[] {
  return metrics ?? (objective === "rul" ? ["mse"] : ["f1", "accuracy", "roc_auc"]);
}

/** The names that the suite's variants have in a run: one list as they are, and one for each optimizer crossed in. */
export function variantLists(written: readonly string[], variants: readonly VariantRecord[]): string[][] {
  return [...new Set(variants.map(({ suffix }) => suffix))].map((suffix) => {
    const found = written.flatMap((name) =>
      variants.filter((variant) => variant.suffix === suffix && variant.from.includes(name)),
    );
    return [...new Set(found)].map(({ name }) => name);
  });
}
