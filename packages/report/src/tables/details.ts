// The tables that only the page shows.
import { groupBy, maxBy } from "@pdmbench/core";
import { problemsOf, type TestRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, labelOf, meanOf, pValue, signed, spreadOf } from "../figures.js";
import { type DatasetRun, membersOf } from "../run.js";
import { metricColumn, rankingTable, scoreColumns } from "./ranking.js";

const otherMetrics = [
  "healthy_precision",
  "healthy_recall",
  "healthy_f1",
  "macro_f1",
  "weighted_f1",
  "balanced_accuracy",
  "mcc",
  "kappa",
  "average_precision",
];

export function otherRankings({
  manifest: {
    suite: { objective },
  },
  summary,
  scope,
}: DatasetRun): Block[] {
  const lastCycles = [
    ["last-cycle", "On each test engine's last cycle"],
    ["last-cycle-50", "On the last cycle of the test engines with 50 cycles or more"],
  ] as const;
  return [
    {
      title: "Each class's figures, and the other metrics",
      ...named("other-metrics", rankingTable(summary, scope, objective, otherMetrics.map(metricColumn))),
    },
    ...lastCycles
      .filter(([name]) => summary.some((row) => row.scope === name))
      .map(([name, title]) => ({ title, ...rankingTable(summary, name, objective, scoreColumns(objective)) })),
  ].map((block) => ({ ...block, isFolded: true }));
}

const named = (name: string, { table, ...rest }: Block): Block => ({ ...rest, table: table && { ...table, name } });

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
