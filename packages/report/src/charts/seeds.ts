import * as Plot from "@observablehq/plot";
import { groupBy } from "@pdmbench/core";
import { armName } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { labelOf } from "../figures.js";
import type { DatasetRun } from "../run.js";
import { BLUE, chart, GREY, rowsFor } from "./plot.js";

/** Each t-tested pair's gaps, and each compared metric's spread over the seeds. */
export function seedCharts(run: DatasetRun): Block[] {
  return [...gaps(run), ...boxes(run)];
}

function gaps({ tests }: DatasetRun): Block[] {
  const kind = tests.some(({ test }) => test === "corrected-t") ? "corrected-t" : "paired-t";
  const pairs = groupBy(
    tests.filter(({ test }) => test === kind),
    ({ family, a }) => JSON.stringify([family, a]),
  );
  return [...pairs.values()].map((own) => {
    const [{ family, a, b, n }] = own;
    const rows = own.map((row, y) => ({ ...row, y }));
    return chart(
      {
        name: `gaps-${family}-${a}`,
        title: `Family ${family}: ${a} less ${b}`,
        note: `The mean gap over ${n} seeds, with the ${kind} test's 95% interval.`,
      },
      {
        ...rowsFor(own.map(({ metric }) => labelOf(metric))),
        x: { label: "Gap", ticks: 4, inset: 14 },
        marks: [
          Plot.ruleX([0], { stroke: GREY }),
          Plot.ruleY(rows, { y: "y", x1: "low", x2: "high", stroke: BLUE, strokeWidth: 1.5 }),
          Plot.dot(rows, { y: "y", x: "delta", fill: BLUE, r: 3.5 }),
        ],
      },
    );
  });
}

function boxes({ summary, tests }: DatasetRun): Block[] {
  const compared = tests.filter(({ blocks, a }) => blocks === "seeds" && a);
  const names = new Set(compared.flatMap(({ a, b }) => [a, b]));
  const arms = [
    ...groupBy(
      summary.filter((row) => row.scope === "all-cycles" && names.has(armName(row))),
      armName,
    ),
  ];
  return [...new Set(compared.map(({ metric }) => metric))].map((metric) => {
    const rows = arms.flatMap(([, seeds], y) => seeds.map(({ figures }) => ({ y, value: figures[metric] })));
    const layout = rowsFor(
      arms.map(([name]) => name),
      24,
    );
    return chart(
      { name: `seeds-${metric}`, title: `${labelOf(metric)} over the seeds` },
      {
        ...layout,
        y: { ...layout.y, type: "band", padding: 0.35, grid: false },
        x: { label: labelOf(metric), ticks: 4, grid: true, inset: 14 },
        marks: [Plot.boxX(rows, { y: "y", x: "value", fill: "#b3d5e8", stroke: BLUE, r: 2 })],
      },
    );
  });
}
