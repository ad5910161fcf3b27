import * as Plot from "@observablehq/plot";
import { groupBy } from "@pdmbench/core";
import { BASELINE, type SummaryRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, headlineMetric, labelOf } from "../figures.js";
import { type DatasetRun, membersOf } from "../run.js";
import { BLUE, chart, GREY, key, keyHeight, PALE, RED, roomFor, rowsFor, shorten } from "./plot.js";

/** `best` holds each model's best variant, from best to worst. */
export function scoreCharts(run: DatasetRun, best: readonly SummaryRow[]): Block[] {
  const metric = headlineMetric(run.manifest.suite.objective);
  const defined = best.filter(({ figures }) => Number.isFinite(figures[metric]));
  if (defined.length === 0) return [];
  return [intervals(defined, metric), ...againstTime(defined, metric), ...variantPairs(run, defined, metric)];
}

function intervals(best: readonly SummaryRow[], metric: string): Block {
  const rows = best.map(({ figures }, y) => ({
    y,
    value: figures[metric],
    low: figures[`${metric}_low`],
    high: figures[`${metric}_high`],
  }));
  return chart(
    {
      name: "scores",
      title: `${labelOf(metric)} with its 95% interval`,
      note: "Each model's variant with the best CV score.",
    },
    {
      ...rowsFor(best.map(({ model }) => model)),
      marginRight: 44,
      x: { label: labelOf(metric), ticks: 5, grid: true, inset: 6 },
      marks: [
        Plot.ruleY(rows, { y: "y", x1: "low", x2: "high", stroke: BLUE, strokeWidth: 1.5 }),
        Plot.dot(rows, { y: "y", x: "value", fill: BLUE, r: 3.5 }),
        Plot.text(rows, {
          y: "y",
          text: ({ value }) => fixed(value),
          frameAnchor: "right",
          textAnchor: "start",
          dx: 6,
        }),
      ],
    },
  );
}

function againstTime(best: readonly SummaryRow[], metric: string): Block[] {
  const trained = best.filter(({ trials }) => trials > 0).sort((a, b) => b.figures[metric] - a.figures[metric]);
  if (trained.length === 0) return [];
  const scores = trained.map(({ figures }) => figures[metric]);
  const times = trained.map((row) => Math.max(row.tuning_seconds + row.fit_seconds, 0.01));
  const pad = (scores[0] - scores[scores.length - 1]) * 0.06 || scores[0] * 0.05 || 0.01;
  const [top, bottom, right] = [scores[0] + pad, scores[scores.length - 1] - pad, Math.max(...times) * 2.5];
  // The names stand evenly spaced at the right, in the order of the scores, so they never overlap.
  const rows = trained.map(({ model }, at) => ({
    model,
    time: times[at],
    score: scores[at],
    named: top - ((at + 0.5) / trained.length) * (top - bottom),
  }));
  return [
    chart(
      {
        name: "score-against-time",
        title: `${labelOf(metric)} against training time`,
        note: "The workers' time for the search and the final fit.",
      },
      {
        height: Math.max(200, 15 * rows.length + 60),
        marginLeft: 48,
        marginRight: roomFor(rows.map(({ model }) => model)),
        x: { type: "log", domain: [Math.min(...times) / 1.6, right], label: "Seconds", ticks: 3, tickFormat: "~g" },
        y: { domain: [bottom, top], label: labelOf(metric), ticks: 5 },
        marks: [
          Plot.link(rows, { x1: "time", y1: "score", x2: right, y2: "named", stroke: "#bbbbbb", strokeWidth: 0.7 }),
          Plot.dot(rows, { x: "time", y: "score", fill: BLUE, r: 3.5 }),
          Plot.text(rows, { x: right, y: "named", text: ({ model }) => shorten(model), textAnchor: "start", dx: 3 }),
        ],
      },
    ),
  ];
}

/** Each family that sets two variants of every model against each other, as SMOTE against none. */
function variantPairs(run: DatasetRun, best: readonly SummaryRow[], metric: string): Block[] {
  return run.manifest.suite.comparisons
    .filter(({ over, variants }) => over === "engines" && variants?.length === 2)
    .flatMap((family) => {
      const members = membersOf(run, family).filter(
        ({ seed, model }) => seed === best[0].seed && model !== BASELINE.model,
      );
      const place = ({ model }: SummaryRow): number => best.findIndex((row) => row.model === model);
      const variants = [...new Set(members.map(({ variant }) => variant))].slice(0, 2);
      const pairs = [
        ...groupBy(
          members.filter(({ variant }) => variants.includes(variant)),
          ({ model }) => model,
        ).values(),
      ]
        .filter(({ length }) => length === 2)
        .sort(([a], [b]) => place(a) - place(b));
      if (pairs.length === 0) return [];
      const rows = pairs.map(([a, b], y) => ({ y, a: a.figures[metric], b: b.figures[metric] }));
      const layout = rowsFor(
        pairs.map(([{ model }]) => model),
        18,
        keyHeight(2),
      );
      return chart(
        { name: `family-${family.family}`, title: `${labelOf(metric)}: ${variants[1]} against ${variants[0]}` },
        {
          ...layout,
          y: { ...layout.y, grid: PALE },
          x: { label: labelOf(metric), ticks: 5, inset: 8 },
          marks: [
            Plot.ruleY(rows, { y: "y", x1: "a", x2: "b", stroke: GREY }),
            Plot.dot(rows, { y: "y", x: "a", fill: BLUE, r: 3.5 }),
            Plot.dot(rows, { y: "y", x: "b", fill: RED, symbol: "triangle", r: 3.5 }),
            key(
              [
                { label: variants[0], colour: BLUE, glyph: "●" },
                { label: variants[1], colour: RED, glyph: "▲" },
              ],
              layout.marginLeft ?? 0,
            ),
          ],
        },
      );
    });
}
