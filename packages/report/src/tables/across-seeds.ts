import { groupBy } from "@pdmbench/core";
import { ALPHA, armName, problemsOf, type SummaryRow, type TestRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { labelOf, leadOf, marksOf, pPhrase, pValue, signed, spreadOf } from "../figures.js";
import { list } from "../prose.js";

/** One family's tests over the seeds, on one dataset. */
export function seedsSection(
  family: string,
  question: string | undefined,
  summary: readonly SummaryRow[],
  tests: readonly TestRow[],
): Block[] {
  if (tests.length === 0)
    return question ? [{ title: `${question} That takes both arms, on two or more of the same seeds.` }] : [];
  const marks = marksOf(summary[0]);
  const paired = tests.filter(({ test }) => test === "paired-t");
  if (paired.length === 0)
    return [{ title: `Family ${family}${marks}, over ${tests[0].n} seeds`, findings: [rankFinding(tests)] }];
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
    return {
      title: `Family ${family}${marks}: ${first.model} over ${n} seeds, as mean ± sd. The interval and Holm's p are the ${method} t-test's.`,
      table: { name: `t-tests-${family}-${first.model}`, header, rows: cells, alignment: "lr" },
      findings: [
        `${answer}${first.variant} ${outcome} ${second.variant} in ${labelOf(metric)} (${signed(delta)}), and ${differing.length > 0 ? `they differ in ${list(differing)}` : `none of the ${judged.length} metrics differs`}. ${budgets}`,
      ],
    };
  });
}

/** What Friedman and Wilcoxon-Holm find in the family's first metric. */
export function rankFinding(all: readonly TestRow[]): string {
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
