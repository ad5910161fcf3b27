import { groupBy, maxBy } from "@pdmbench/core";
import type { TestRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, labelOf, pValue, signed } from "../figures.js";

export function friedmanTable(tests: readonly TestRow[]): Block[] {
  const rows = tests
    .filter(({ test }) => test === "friedman")
    .map((row) => [
      row.family,
      labelOf(row.metric),
      row.blocks,
      String(row.n),
      fixed(row.statistic, 1),
      pValue(row.p),
      row.note,
    ]);
  const header = ["Family", "Metric", "Blocks", "n", "χ²", "p", "Note"];
  return rows.length > 0
    ? [{ title: "Friedman's tests", table: { name: "friedman", header, rows, alignment: "lllrrrl" } }]
    : [];
}

/** For each family and metric: every pair, by Wilcoxon-Holm on its most numerous blocks, and by the bootstrap. */
export function pairTables(tests: readonly TestRow[]): Block[] {
  const pairs = tests.filter(({ test }) => test === "wilcoxon" || test === "bootstrap");
  return [...groupBy(pairs, ({ family, metric }) => JSON.stringify([family, metric])).values()].map((own) => {
    const [{ family, metric }] = own;
    const ranked = own.filter(({ test }) => test === "wilcoxon");
    const most = ranked.length > 0 ? maxBy(ranked, ({ n }) => n) : undefined;
    const rows = [...groupBy(own, ({ a, b }) => JSON.stringify([a, b])).values()].map((pair) => {
      const [wilcoxon, bootstrap] = [most?.blocks, "test-engines"].map((blocks) =>
        pair.find((row) => row.blocks === blocks),
      );
      return [
        pair[0].a,
        pair[0].b,
        ...(wilcoxon
          ? [
              signed(wilcoxon.delta),
              pValue(wilcoxon.p_adjusted),
              `${fixed(wilcoxon.effect, 2)} ${wilcoxon.effect_label}`,
            ]
          : ["-", "-", "-"]),
        ...(bootstrap
          ? [
              signed(bootstrap.delta),
              `${signed(bootstrap.low)} to ${signed(bootstrap.high)}`,
              pValue(bootstrap.p_adjusted),
            ]
          : ["-", "-", "-"]),
      ];
    });
    const header = ["A", "B", "Mean A − B", "Holm p", "Effect r", "Test A − B", "95% interval", "Adjusted p"];
    return {
      title: `Family ${family}: each pair in ${labelOf(metric)}`,
      table: { name: `pairs-${family}-${metric}`, header, rows, alignment: "llr" },
      notes: [
        `${most ? `Wilcoxon-Holm is over ${most.n} ${most.blocks}. ` : ""}The last three columns are the bootstrap's, over the test engines.`,
      ],
      isFolded: true,
    };
  });
}
