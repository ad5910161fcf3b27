import { groupBy, type Objective } from "@pdmbench/core";
import { armName, BASELINE, IMPORTED, MODELS_FAMILY, type SummaryRow, type TestRow } from "@pdmbench/run-folder";
import { fixed, headlineMetric, labelOf, leadOf, meritOf, pPhrase } from "./figures.js";
import { list } from "./prose.js";

const percent = (share: number): string => `${(100 * share).toFixed(share > 0.95 ? 1 : 0)}%`;
const rest = (names: readonly string[]): string =>
  names.length > 3 ? `the other ${names.length} models` : list(names);

/** Each model's variant with the best CV score, from the best test score to the worst. */
export function contenders(arms: readonly SummaryRow[], metric: string): SummaryRow[] {
  return arms.filter((arm) => arm.best_variant).sort((a, b) => meritOf([b], metric) - meritOf([a], metric));
}

/** What one seed's arms show on the official test engines, in plain words: a paragraph for each finding. */
export function verdict(
  arms: readonly SummaryRow[],
  allTests: readonly TestRow[],
  { objective, horizon }: { objective: Objective; horizon: number },
): string[] {
  const metric = headlineMetric(objective);
  const tests = allTests.filter((row) => row.metric === metric);
  const [best, ...others] = contenders(arms, metric);
  const { f1, recall, precision } = best.figures;
  if (objective === "failure" && Number.isNaN(recall))
    return [`No test cycle is within ${horizon} cycles of a failure, so F1 cannot rank the models.`];
  if (objective === "failure" && f1 === 0) return ["No model catches any failure on the test engines."];

  const baseline = arms.find(({ model }) => model === BASELINE.model);
  const headline = [
    `${best.model} (${best.variant === IMPORTED ? "trained elsewhere" : best.variant}) has ${others.length > 0 ? "the best" : "an"} ${labelOf(metric)} ${best.scope === "out-of-fold" ? "out of fold" : "on the test engines"}${others.length > 0 ? "," : " of"} ${fixed(best.figures[metric])}.`,
    f1 > 0 &&
      `It catches ${percent(recall)} of the cycles within ${horizon} of a failure, and ${percent(1 - precision)} of its alarms are false.`,
    baseline && `Never raising an alarm already has an accuracy of ${percent(baseline.figures.accuracy)}.`,
  ];
  const among = (blocks: TestRow["blocks"]): TestRow[] =>
    tests.filter((row) => row.family === MODELS_FAMILY && row.blocks === blocks);
  const against = (blocks: TestRow["blocks"]): Standing => standing(best, others, among(blocks));
  const bootstraps = groupBy(
    tests.filter(({ test }) => test === "bootstrap"),
    ({ family }) => family,
  );
  return [
    headline.filter(Boolean).join(" "),
    bootstrapFinding(best, against("test-engines"), among("test-engines")[0]),
    rankFinding(best, against("engines"), among("engines"), `training engines' out-of-fold ${labelOf(metric)}`),
    rankFinding(best, against("folds"), among("folds"), "folds"),
    ...[...bootstraps.values()].flatMap((rows) => variantFindings(arms, rows)),
  ].filter(Boolean);
}

/** For many seeds: how often each model comes first. */
export function tally(seeds: readonly (readonly SummaryRow[])[], objective: Objective): string {
  const metric = headlineMetric(objective);
  const wins = [...groupBy(seeds, (arms) => contenders(arms, metric)[0].model)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const counts = list(wins.map(([model, won]) => `${model}'s in ${won.length}`));
  return `Of ${seeds.length} seeds, the best ${labelOf(metric)} ${seeds[0][0].scope === "out-of-fold" ? "out of fold" : "on the test engines"} is ${counts}. tests.csv has each seed's tests.`;
}

/** The other models, by whether a test puts them behind the best, ahead of it, or neither. */
type Standing = Record<"behind" | "level" | "ahead", string[]>;

function standing(best: SummaryRow, others: readonly SummaryRow[], tests: readonly TestRow[]): Standing {
  const result: Standing = { behind: [], level: [], ahead: [] };
  for (const other of others) {
    const row = tests.find(({ a, b }) => [a, b].includes(armName(best)) && [a, b].includes(armName(other)));
    // Where Friedman's test found nothing, no pair was tested. A model that was trained elsewhere has no folds to test.
    if (!row && other.variant === IMPORTED) continue;
    const lead = row ? leadOf(row) * (row.a === armName(best) ? 1 : -1) : 0;
    result[lead > 0 ? "behind" : lead < 0 ? "ahead" : "level"].push(other.model);
  }
  return result;
}

function describe(best: SummaryRow, { behind, level, ahead }: Standing): string {
  if (behind.length + ahead.length === 0) return `${rest(level)} cannot be told from ${best.model}`;
  return [
    ahead.length > 0 && `${list(ahead)} ${ahead.length > 1 ? "are" : "is"} ahead of ${best.model}`,
    level.length > 0 && `${list(level)} cannot be told from ${best.model}`,
    behind.length > 0 && `${best.model} is ahead of ${rest(behind)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function bootstrapFinding(best: SummaryRow, result: Standing, row: TestRow | undefined): string {
  return row ? `By a paired bootstrap over the ${row.n} test engines, ${describe(best, result)}.` : "";
}

function rankFinding(best: SummaryRow, result: Standing, [first]: readonly TestRow[], blocks: string): string {
  if (!first || best.variant === IMPORTED) return "";
  const friedman = first.test === "friedman" ? ` (Friedman ${pPhrase(first.p)})` : "";
  if (first.note) return `Wilcoxon-Holm on the ${blocks}${friedman} has too few blocks. ${first.note}`;
  return `By Wilcoxon-Holm on the ${first.n} ${blocks}${friedman}, ${describe(best, result)}.`;
}

/** For a family that compares variants of each model: a finding for each pair of variants. */
function variantFindings(arms: readonly SummaryRow[], rows: readonly TestRow[]): string[] {
  const pairs = rows.flatMap((row) => {
    const [a, b] = [row.a, row.b].map((name) => arms.find((arm) => armName(arm) === name));
    return a && b && a.model === b.model ? { a, b, lead: leadOf(row) } : [];
  });
  return [...groupBy(pairs, ({ a, b }) => JSON.stringify([a.variant, b.variant])).values()].map((own) => {
    const [{ a, b }] = own;
    const label = labelOf(rows[0].metric);
    if (own.every(({ lead }) => lead === 0)) return `In test ${label}, ${a.variant} cannot be told from ${b.variant}.`;
    const where = (sign: number): string =>
      list(own.filter(({ lead }) => lead === sign).map((pair) => pair.a.model)) || "no model";
    return `In test ${label}, ${a.variant} is clearly better than ${b.variant} for ${where(1)}, and clearly worse for ${where(-1)}.`;
  });
}
