import { mean } from "@pdmbench/core";
import { ANY_MODEL, armName, type CurveRow, problemsOf, type SummaryRow, type TestRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, labelOf, marksOf, meanOf } from "../figures.js";
import { rankFinding } from "./across-seeds.js";

const CHECKPOINTS = [0.2, 0.4, 0.6, 0.8, 1];

/** One family's variants across all datasets and models, with their best-so-far curves. */
export function problemsSection(
  family: string,
  members: readonly SummaryRow[],
  tests: readonly TestRow[],
  curves: readonly CurveRow[],
  fallback: string,
): Block[] {
  const { variants, problems } = problemsOf(members);
  if (variants.length < 2 || problems.length === 0) return [];
  const metric = tests[0]?.metric ?? fallback;
  const ranks: Record<string, number> = JSON.parse(tests[0]?.mean_ranks || "{}");
  const budget = Math.max(...problems.flat(2).map(({ trials }) => trials));
  const checkpoints = [...new Set(CHECKPOINTS.map((share) => Math.ceil(share * budget)))];
  const rows = variants.map((variant, at) => {
    const rank = ranks[armName({ model: ANY_MODEL, variant })];
    const own = problems.map(([[{ dataset, model }]]) =>
      curves.filter((row) => row.dataset === dataset && row.model === model && row.variant === variant),
    );
    const bestAfter = (count: number): number =>
      mean(own.map((curve) => curve.findLast(({ trials }) => trials <= count)?.best ?? Number.NaN));
    const held = mean(
      problems.map((seeds) =>
        meanOf(
          seeds.map((arms) => arms[at]),
          metric,
        ),
      ),
    );
    const cells = [
      variant,
      rank?.toFixed(2) ?? "-",
      fixed(held, 4),
      ...checkpoints.map((count) => fixed(Math.abs(bestAfter(count)), 4)),
    ];
    return { rank, cells };
  });
  const header = [
    "Variant",
    "Mean rank",
    `Held-out ${labelOf(metric)}`,
    ...checkpoints.map((count) => `CV at ${count}`),
  ];
  return [
    {
      title: `Family ${family}${marksOf(members[0])}: ${problems.length} blocks of dataset × model, each with its seeds averaged. "CV at n" is the best CV score after n trials; curves.csv has every n.`,
      table: {
        name: `family-${family}`,
        header,
        rows: rows.sort((a, b) => a.rank - b.rank || 0).map(({ cells }) => cells),
        alignment: "lr",
      },
      findings: [tests.length > 0 ? rankFinding(tests) : "The tests need two or more blocks."],
    },
  ];
}
