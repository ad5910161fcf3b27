// What a maintenance planner reads: how long is left, and how good the alarms are.
import { groupBy, mean } from "@pdmbench/core";
import { type AlarmRow, armName, type Scope, type SummaryRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, meanOf } from "../figures.js";

const percent = (share: number): string => (Number.isNaN(share) ? "-" : `${(100 * share).toFixed(1)}%`);

export function rulTable(summary: readonly SummaryRow[], fallback: Scope): Block[] {
  const scope = summary.some((row) => row.scope === "last-cycle") ? "last-cycle" : fallback;
  const arms = [
    ...groupBy(
      summary.filter((row) => row.scope === scope && row.rul_cap > 0),
      armName,
    ).values(),
  ];
  if (arms.length === 0) return [];
  const rows = arms.map((seeds) => [
    seeds[0].model,
    seeds[0].variant,
    String(seeds[0].rul_cap),
    ...["capped_rmse", "capped_nasa_score", "rmse", "nasa_score"].map((metric) => fixed(meanOf(seeds, metric), 1)),
    percent(meanOf(seeds, "rul_coverage")),
    fixed(meanOf(seeds, "rul_width"), 1),
  ]);
  const header = ["Model", "Variant", "Cap", "RMSE", "NASA score", "RMSE*", "NASA score*", "Coverage", "Width"];
  return [
    {
      title: `RUL in cycles, ${scope === "last-cycle" ? "at each test engine's last cycle" : `in scope ${scope}`}`,
      table: { name: "rul", header, rows, alignment: "llr" },
      notes: [
        "The estimate and the truth are both capped. * The truth is not capped. Coverage and width are of the 90% interval.",
      ],
    },
  ];
}

export function alarmTable(alarms: readonly AlarmRow[], horizon: number): Block[] {
  if (alarms.length === 0) return [];
  const [{ k, n, lead, failures, cost }] = alarms;
  const hasCosts = !Number.isNaN(cost);
  const rows = [...groupBy(alarms, armName).values()].map((seeds) => {
    const over = (column: "warned_share" | "lead_time" | "false_alarms_per_1000" | "cost"): number =>
      mean(seeds.map((row) => row[column]));
    const figures = [
      percent(over("warned_share")),
      fixed(over("lead_time"), 1),
      over("false_alarms_per_1000").toFixed(2),
    ];
    return [seeds[0].model, seeds[0].variant, ...figures, ...(hasCosts ? [fixed(over("cost"), 1)] : [])];
  });
  const header = [
    "Model",
    "Variant",
    "Warned in time",
    "Median lead",
    "False per 1,000",
    ...(hasCosts ? ["Cost"] : []),
  ];
  return [
    {
      title: `Alarms for the training engines' ${failures} failures, out of fold`,
      table: { name: "alarms", header, rows, alignment: "llr" },
      notes: [
        `An alarm is on while ${k} of the last ${n} cycles are flagged. It is in time ${lead} to ${2 * horizon} cycles before the failure, and false if it comes earlier or goes off again before the last ${horizon}. False alarms are per 1,000 healthy cycles.`,
      ],
    },
  ];
}
