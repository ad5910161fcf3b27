import { groupBy } from "@pdmbench/core";
import { problemsOf } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, labelOf, meanOf, spreadOf } from "../figures.js";
import { type DatasetRun, membersOf } from "../run.js";

/** Each family of three or more variants over the seeds, on the seeds that they all have. */
export function ablations(run: DatasetRun): Block[] {
  return run.manifest.suite.comparisons
    .filter(({ over }) => over === "seeds")
    .flatMap((family) =>
      [...groupBy(membersOf(run, family), ({ model }) => model)].flatMap(([model, rows]) => {
        const {
          variants,
          problems: [seeds],
        } = problemsOf(rows);
        if (variants.length < 3 || !seeds) return [];
        const metrics = family.metrics ?? ["f1", "accuracy", "roc_auc"];
        const cells = variants.map((variant, at) => {
          const own = seeds.map((arms) => arms[at]);
          return [
            variant,
            ...metrics.map((metric) => (own.length > 1 ? spreadOf(own, metric) : fixed(meanOf(own, metric), 4))),
          ];
        });
        return {
          title: `Family ${family.family}: the variants of ${model} on the held-out rows, ${seeds.length > 1 ? `as mean ± sd over ${seeds.length} seeds` : `for seed ${seeds[0][0].seed}`}`,
          table: {
            name: `family-${family.family}-${model}`,
            header: ["Variant", ...metrics.map(labelOf)],
            rows: cells,
            alignment: "lr",
          },
        };
      }),
    );
}
