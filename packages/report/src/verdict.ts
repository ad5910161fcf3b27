import { groupBy } from "@pdmbench/core";
import { armName, BASELINE, type SummaryRow, type TestRow } from "@pdmbench/run-folder";
import { fixed } from "./ranking.js";

const ALPHA = 0.05;

const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);
const percent = (share: number): string => `${(100 * share).toFixed(share > 0.95 ? 1 : 0)}%`;
const models = (count: number): string => (count === 1 ? "the other model" : `the other ${count} models`);

/** What one dataset and seed show, in plain words: a paragraph for each finding. */
export function verdict(summary: readonly SummaryRow[], allTests: readonly TestRow[], horizon: number): string[] {
  const arms = summary.filter(({ scope }) => scope === "all-cycles");
  const tests = allTests.filter(({ metric }) => metric === "f1");
  const [best, ...others] = arms
    .filter((arm) => arm.best_variant)
    .sort((a, b) => (b.figures.f1 || 0) - (a.figures.f1 || 0));
  const baseline = arms.find(({ model }) => model === BASELINE.model);
  if (!best || !baseline) return [];
  if (Number.isNaN(best.figures.recall))
    return [`No test cycle is within ${horizon} cycles of a failure, so F1 cannot rank the models.`];
  if (best.figures.f1 === 0) return ["No model catches any failure on the test engines."];

  const { f1, recall, precision } = best.figures;
  const among = tests.filter(({ family }) => family === "models");
  const against = (blocks: TestRow["blocks"]): Standing =>
    standing(
      best,
      others,
      among.filter((row) => row.blocks === blocks),
    );
  return [
    `${best.model} (${best.variant}) has ${others.length > 0 ? "the best F1" : "an F1"} on the test engines, ${fixed(f1)}. It catches ${percent(recall)} of the cycles within ${horizon} of a failure, and ${percent(1 - precision)} of its alarms are false. Never raising an alarm already has an accuracy of ${percent(baseline.figures.accuracy)}, so accuracy says little here.`,
    bootstrapFinding(
      best,
      against("test-engines"),
      among.find(({ test }) => test === "bootstrap"),
    ),
    rankFinding(
      best,
      against("engines"),
      among.filter(({ blocks }) => blocks === "engines"),
      "training engines' out-of-fold F1",
    ),
    rankFinding(
      best,
      against("folds"),
      among.filter(({ blocks }) => blocks === "folds"),
      "folds",
    ),
    ...[
      ...groupBy(
        tests.filter(({ test }) => test === "bootstrap"),
        ({ family }) => family,
      ).values(),
    ].map((rows) => variantFinding(arms, rows)),
  ].filter(Boolean);
}

/** The other models, by whether a test puts them behind the best, ahead of it, or neither. */
type Standing = Record<"behind" | "level" | "ahead", string[]>;

function standing(best: SummaryRow, others: readonly SummaryRow[], tests: readonly TestRow[]): Standing {
  const result: Standing = { behind: [], level: [], ahead: [] };
  for (const other of others) {
    const row = tests.find(({ a, b }) => [a, b].includes(armName(best)) && [a, b].includes(armName(other)));
    const lead = row && row.p_adjusted < ALPHA ? Math.sign(row.delta) * (row.a === armName(best) ? 1 : -1) : 0;
    result[lead > 0 ? "behind" : lead < 0 ? "ahead" : "level"].push(other.model);
  }
  return result;
}

function describe(best: SummaryRow, { behind, level, ahead }: Standing): string {
  if (behind.length + ahead.length === 0) return `${models(level.length)} cannot be told from ${best.model}`;
  return [
    ahead.length > 0 && `${list(ahead)} ${ahead.length > 1 ? "are" : "is"} ahead of ${best.model}`,
    level.length > 0 && `${list(level)} cannot be told from ${best.model}`,
    behind.length > 0 && `${best.model} is ahead of ${models(behind.length)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function bootstrapFinding(best: SummaryRow, result: Standing, row: TestRow | undefined): string {
  return row ? `By a paired bootstrap over the ${row.n} test engines, ${describe(best, result)}.` : "";
}

function rankFinding(best: SummaryRow, result: Standing, [first]: readonly TestRow[], blocks: string): string {
  if (!first) return "";
  const friedman =
    first.test === "friedman" ? ` (Friedman p ${first.p < 0.001 ? "< 0.001" : `= ${fixed(first.p)}`})` : "";
  if (first.note) return `Wilcoxon-Holm on the ${blocks}${friedman} has too few blocks. ${first.note}`;
  return `By Wilcoxon-Holm on the ${first.n} ${blocks}${friedman}, ${describe(best, result)}.`;
}

/** For a family that compares two variants of each model. */
function variantFinding(arms: readonly SummaryRow[], rows: readonly TestRow[]): string {
  const armOf = (name: string): SummaryRow | undefined => arms.find((arm) => armName(arm) === name);
  const [first, second] = [armOf(rows[0].a), armOf(rows[0].b)];
  if (rows[0].family === "models" || !first || first.model !== second?.model) return "";
  const changed = (sign: number): string =>
    list(
      rows
        .filter((row) => row.p_adjusted < ALPHA && Math.sign(row.delta) === sign)
        .map((row) => armOf(row.a)?.model ?? row.a),
    ) || "no model";
  return `Against ${second.variant}, ${first.variant} clearly raises the test F1 of ${changed(1)}, and clearly lowers that of ${changed(-1)}.`;
}
