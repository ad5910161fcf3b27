import { groupBy } from "@pdmbench/core";
import type { Block, Cell, Document } from "../blocks.js";
import { fixed, labelOf } from "../figures.js";
import { list } from "../prose.js";
import type { Entry, LeftOff } from "./entries.js";
import { crossStudy, describeSetting, type Ranking, type Standings } from "./rank.js";
import type { PublishedStudy } from "./studies.js";

const described = ["Model", "Source", "Study"];

/** Each of the rows' notes once, after the rows that it is about. */
function footnotes(rows: readonly (Entry & { readonly reason?: string })[]): string[] {
  const noted = rows.flatMap((row) =>
    [...(row.reason ? [row.reason] : []), ...row.notes].map((note) => ({ note, row })),
  );
  return [...groupBy(noted, ({ note, row }) => JSON.stringify([note, row.study])).values()].map(
    (own) => `† ${own[0].row.study}, ${list([...new Set(own.map(({ row }) => row.model))])}: ${own[0].note}`,
  );
}

function describe({ model, variant, source, study, url, notes }: Entry): Cell[] {
  return [
    (variant ? `${model} (${variant})` : model) + (notes.length > 0 ? " †" : ""),
    source,
    url ? { text: study, link: url } : study,
  ];
}

function figure({ figures, printed }: Entry, metric: string): string {
  return printed
    ? (printed[metric]?.replace(/^\./, "0.") ?? "-")
    : fixed(figures[metric], metric === "accuracy" ? 4 : 3);
}

function rankingBlock({ setting, metric, rows }: Ranking, name: string): Block {
  const others = ["accuracy", "precision", "recall", "roc_auc"].filter((other) => other !== metric);
  const spread = ({ figures, runs }: Entry): string =>
    runs > 1
      ? `mean of ${runs} runs`
      : `${metric}_low` in figures
        ? `${fixed(figures[`${metric}_low`])}-${fixed(figures[`${metric}_high`])}`
        : "";
  return {
    title: `${describeSetting(setting)}: by ${metric === "f1" ? "failure-class F1" : labelOf(metric).toLowerCase()}`,
    table: {
      name,
      header: ["#", ...described, labelOf(metric), "95% interval", ...others.map(labelOf), "Inputs", "Implementation"],
      rows: rows.map((row) => [
        String(row.rank),
        ...describe(row),
        figure(row, metric),
        spread(row),
        ...others.map((other) => figure(row, other)),
        row.inputs,
        row.implementation,
      ]),
      alignment: `rlllrr${"r".repeat(others.length)}l`,
    },
    notes: [
      ...(setting.split === "rows"
        ? ["A split of rows puts each engine on both sides, which flatters the scores."]
        : []),
      ...footnotes(rows),
    ],
  };
}

export function leaderboardDocument(
  standings: Standings,
  leftOff: readonly LeftOff[],
  studies: readonly PublishedStudy[],
): Document {
  const { rankings, apart } = standings;
  const metrics = ["accuracy", "precision", "recall", "f1", "macro_f1", "roc_auc"];
  const listed = (name: string, header: string[], rows: Cell[][], alignment = "l"): Block[] =>
    rows.length > 0 ? [{ table: { name, header, rows, alignment } }] : [];
  const reading = [
    "Rows are ranked together only when their subset, horizon, split, scored rows and metric all match.",
    "A measured row comes from a pdmbench run. A reported row is a publication's own figure, as it was printed.",
    "The order is of the figures alone. Many gaps lie well inside the intervals: a run's report says which are real.",
    "A † on a reported row says where its figures do not agree with one another, allowing for rounding.",
  ];
  const sections = [
    { title: "How to read it", blocks: [{ findings: reading }] },
    {
      title: "Across the studies, on the same test engines",
      blocks: crossStudy(standings).map((ranking, at) => rankingBlock(ranking, `cross-study-${at + 1}`)),
    },
    {
      title: "Like for like",
      blocks: rankings.map((ranking, at) => ({
        ...rankingBlock(ranking, `ranking-${at + 1}`),
        isFolded: rankings.length > 8 && ranking.rows.every(({ source }) => source === "measured"),
      })),
    },
    {
      title: "Not ranked",
      blocks: listed(
        "not-ranked",
        [...described, ...metrics.map(labelOf), "Inputs", "Implementation"],
        apart.map((row) => [
          ...describe(row),
          ...metrics.map((metric) => figure(row, metric)),
          row.inputs,
          row.implementation,
        ]),
        "lllrrrrrrl",
      ).map((block) => ({ ...block, notes: footnotes(apart) })),
    },
    {
      title: "Runs left off",
      blocks: listed(
        "left-off",
        ["Run", "Reason"],
        leftOff.map(({ run, reason }) => [run, reason]),
      ),
    },
    {
      title: "Sources",
      blocks: listed(
        "sources",
        ["Study", "Citation"],
        studies.map(({ name, citation, url }) => [url ? { text: name, link: url } : name, citation]),
      ),
    },
  ];
  return {
    title: "C-MAPSS failure prediction: leaderboard",
    warnings: [],
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
