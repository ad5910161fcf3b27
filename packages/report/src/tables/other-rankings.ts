import type { Block } from "../blocks.js";
import type { DatasetRun } from "../run.js";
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
