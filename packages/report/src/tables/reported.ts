import type { DatasetRecord, Manifest, SummaryRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, labelOf, meanOf } from "../figures.js";

/** A paper's tables with our figures under each of its rows; none for a run that is not like for like. */
export function reportedTables(
  { suite, quick }: Manifest,
  dataset: DatasetRecord,
  summary: readonly SummaryRow[],
): Block[] {
  const { reported, horizon } = suite;
  if (
    !reported ||
    quick ||
    dataset.origin !== "nasa" ||
    dataset.name !== reported.dataset ||
    horizon !== reported.horizon
  )
    return [];
  return reported.tables.flatMap(({ title, runs, columns, rows }, number) => {
    const cells = rows.flatMap(({ model, variant, figures }) => {
      const ours = summary
        .filter((row) => row.model === model && row.variant === variant && row.scope === "all-cycles")
        .slice(0, runs);
      if (ours.length === 0) return [];
      return [
        [model, variant, "reported", ...columns.map((_, at) => fixed(figures[at] ?? Number.NaN, 4))],
        [
          "",
          "",
          `ours, ${ours.length} seed${ours.length > 1 ? "s" : ""}`,
          ...columns.map((column) => fixed(meanOf(ours, column), 4)),
        ],
      ];
    });
    const header = ["Model", "Variant", "Source", ...columns.map(labelOf)];
    return cells.length === 0
      ? []
      : {
          title: `${reported.source}, ${title}`,
          table: { name: `reported-${number + 1}`, header, rows: cells, alignment: "lllr" },
        };
  });
}
