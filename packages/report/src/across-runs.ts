import { groupBy, mean } from "@pdmbench/core";
import {
  ALPHA,
  armName,
  BASELINE,
  type CurveRow,
  higherIsBetter,
  problemsOf,
  type SummaryRow,
  type TestRow,
} from "@pdmbench/run-folder";
import { alignColumns } from "./columns.js";
import { fixed, labelOf, leadOf, marksOf, meanOf, pPhrase, pValue, signed, spreadOf } from "./figures.js";
import { bullets, list, paragraph } from "./prose.js";

/** One family's tests over the seeds, on one dataset. */
export function seedsSection(
  family: string,
  question: string | undefined,
  summary: readonly SummaryRow[],
  tests: readonly TestRow[],
): string[] {
  if (tests.length === 0)
    return question ? [paragraph(`${question} That takes both arms, on two or more of the same seeds.`)] : [];
  const paired = tests.filter(({ test }) => test === "paired-t");
  if (paired.length === 0) return [`Family ${family}, over ${tests[0].n} seeds\n${bullets([rankFinding(tests)])}`];
  return [...groupBy(paired, ({ a }) => a).values()].map((rows) => {
    const [{ a, b, n }] = rows;
    // Where the splits overlap, the corrected test is the one to believe.
    const judged = rows.map(
      (row) =>
        tests.find((other) => other.test === "corrected-t" && other.a === a && other.metric === row.metric) ?? row,
    );
    const method = judged[0].test === "corrected-t" ? "corrected" : "paired";
    const own = [a, b].flatMap((name) => summary.filter((row) => row.scope === "all-cycles" && armName(row) === name));
    const [seeds] = problemsOf(own).problems;
    const sides = [0, 1].map((side) => seeds.map((arms) => arms[side]));
    const cells = judged.map(({ metric, delta, low, high, p_adjusted }, at) => [
      labelOf(metric),
      ...sides.map((side) => spreadOf(side, metric)),
      signed(delta),
      pValue(rows[at].p),
      `${signed(low)} to ${signed(high)}`,
      pValue(p_adjusted),
    ]);
    const [first, second] = sides.map(([arm]) => arm);
    const header = ["Metric", first.variant, second.variant, "Gap", "Paired p", "95% interval", "Holm p"];
    const [{ metric, delta }] = judged;
    const lead = leadOf(judged[0]);
    const differing = judged.filter((row) => row.p_adjusted < ALPHA).map((row) => labelOf(row.metric));
    const outcome = lead === 0 ? "cannot be told from" : `is ${lead > 0 ? "better" : "worse"} than`;
    const answer = question ? `${question} ${lead > 0 ? "Yes" : "No"}. ` : "";
    const budgets =
      first.trials === second.trials
        ? `Each tries ${first.trials} candidates.`
        : `Their budgets differ: ${first.trials} and ${second.trials} candidates.`;
    return [
      paragraph(
        `Family ${family}: ${first.model} over ${n} seeds, as mean ± sd. The interval and Holm's p are the ${method} t-test's.`,
      ),
      alignColumns([header, ...cells], "lrrrrrr"),
      bullets([
        `${answer}${first.variant} ${outcome} ${second.variant} in ${labelOf(metric)} (${signed(delta)}), and ${differing.length > 0 ? `they differ in ${list(differing)}` : `none of the ${judged.length} metrics differs`}. ${budgets}`,
      ]),
    ].join("\n");
  });
}

/** What Friedman and Wilcoxon-Holm find in the family's first metric. */
function rankFinding(all: readonly TestRow[]): string {
  const [{ metric, test, p, note }] = all;
  const variantOf = (name: string): string => name.slice(name.indexOf(".") + 1);
  const wins = all
    .filter((row) => row.metric === metric && row.p_adjusted < ALPHA)
    .map((row) => (leadOf(row) > 0 ? [row.a, row.b] : [row.b, row.a]).map(variantOf).join(" beats "));
  const friedman =
    test === "friedman"
      ? `Friedman's test on ${labelOf(metric)} ${p < ALPHA ? "finds a" : "finds no"} difference (${pPhrase(p)}). `
      : "";
  const pairs = wins.length > 0 ? `By Wilcoxon-Holm, ${list(wins)}.` : "No pair can be told apart.";
  return `${friedman}${note || pairs}`;
}

const CHECKPOINTS = [0.2, 0.4, 0.6, 0.8, 1];

/** One family's variants across all datasets and models, with their best-so-far curves. */
export function problemsSection(
  family: string,
  summary: readonly SummaryRow[],
  tests: readonly TestRow[],
  curves: readonly CurveRow[],
  fallback: string,
): string[] {
  const { variants, problems } = problemsOf(
    summary.filter(({ scope, model }) => scope === "all-cycles" && model !== BASELINE.model),
  );
  if (variants.length < 2 || problems.length === 0) return [];
  const metric = tests[0]?.metric ?? fallback;
  const sign = higherIsBetter(metric) ? 1 : -1;
  const scores = problems.map((seeds) =>
    variants.map((_, at) =>
      meanOf(
        seeds.map((arms) => arms[at]),
        metric,
      ),
    ),
  );
  const budget = Math.max(...problems.flat(2).map(({ trials }) => trials));
  const checkpoints = [...new Set(CHECKPOINTS.map((share) => Math.ceil(share * budget)))];
  const rows = variants.map((variant, at) => {
    const rank = mean(
      scores.map(
        (block) => 0.5 + block.reduce((ahead, other) => ahead + (Math.sign(sign * (other - block[at])) + 1) / 2, 0),
      ),
    );
    const own = problems.map(([[{ dataset, model }]]) =>
      curves.filter((row) => row.dataset === dataset && row.model === model && row.variant === variant),
    );
    const bestAfter = (count: number): number =>
      mean(own.map((curve) => curve.findLast(({ trials }) => trials <= count)?.best ?? Number.NaN));
    return {
      rank,
      cells: [
        variant,
        rank.toFixed(2),
        fixed(mean(scores.map((block) => block[at])), 4),
        ...checkpoints.map((count) => fixed(Math.abs(bestAfter(count)), 4)),
      ],
    };
  });
  const header = [
    "Variant",
    "Mean rank",
    `Held-out ${labelOf(metric)}`,
    ...checkpoints.map((count) => `CV at ${count}`),
  ];
  return [
    [
      paragraph(
        `Family ${family}${marksOf(summary[0])}: ${problems.length} blocks of dataset × model, each with its seeds averaged. "CV at n" is the best CV score after n trials; curves.csv has every n.`,
      ),
      alignColumns(
        [header, ...rows.sort((a, b) => a.rank - b.rank).map(({ cells }) => cells)],
        "l".padEnd(header.length, "r"),
      ),
      bullets([tests.length > 0 ? rankFinding(tests) : "The tests need two or more blocks."]),
    ].join("\n"),
  ];
}
