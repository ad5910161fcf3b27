import * as Plot from "@observablehq/plot";
import { groupBy, median, sum } from "@pdmbench/core";
import type { ExplanationRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { inputLabel } from "../figures.js";
import { BLUE, chart, GREY, key, keyHeight, RED, rowsFor, shorten } from "./plot.js";

const SWARM_INPUTS = 8;
const AGREED_INPUTS = 12;
const SWARM_BINS = 60;
const methods = { tree: "Exact TreeSHAP", linear: "Exact linear SHAP", permutation: "Permutation SHAP" };
const levels = [
  { label: "Low reading", colour: BLUE, glyph: "●" },
  { label: "Middle", colour: "#b8b8b8", glyph: "●" },
  { label: "High reading", colour: RED, glyph: "●" },
];

export interface Explained {
  readonly model: string;
  readonly rows: readonly ExplanationRow[];
}

/** Its inputs from most to least telling, each with its share of the mean |SHAP|. */
function importance({ rows }: Explained): { label: string; share: number; own: ExplanationRow[] }[] {
  const total = sum(rows.map(({ shap }) => Math.abs(shap))) || 1;
  return [...groupBy(rows, inputLabel)]
    .map(([label, own]) => ({ label, own, share: sum(own.map(({ shap }) => Math.abs(shap))) / total }))
    .sort((a, b) => b.share - a.share);
}

export function shapCharts(models: readonly Explained[]): Block[] {
  return [...(models.length > 1 ? [agreement(models)] : []), ...models.map(beeswarm)];
}

function agreement(models: readonly Explained[]): Block {
  const shares = models.flatMap((model) => importance(model).map((input, rank) => ({ ...input, rank })));
  const inputs = [...groupBy(shares, ({ label }) => label)]
    .map(([label, own]) => ({
      label,
      own,
      share: median(own.map(({ share }) => share)),
      top: own.filter(({ rank }) => rank < 5).length,
    }))
    .sort((a, b) => b.share - a.share)
    .slice(0, AGREED_INPUTS)
    .map((input, y) => ({ ...input, y }));
  return chart(
    {
      name: "shap-agreement",
      title: "The inputs on which the models agree",
      note: `Each ring is the input's share of one model's mean |SHAP|, and the diamond their median. At the right: how many of the ${models.length} have the input among their first five.`,
    },
    {
      ...rowsFor(inputs.map(({ label }) => label)),
      marginRight: 30,
      x: { label: "Share of a model's mean |SHAP|", ticks: 5, tickFormat: ".0%", inset: 6, zero: true },
      marks: [
        Plot.dot(
          inputs.flatMap(({ own, y }) => own.map(({ share }) => [share, y])),
          { stroke: GREY, strokeWidth: 0.8, r: 2.5 },
        ),
        Plot.dot(inputs, { x: "share", y: "y", fill: BLUE, symbol: "diamond", r: 4 }),
        Plot.text(inputs, { y: "y", text: "top", frameAnchor: "right", dx: 22 }),
      ],
    },
  );
}

function beeswarm(explained: Explained): Block {
  const inputs = importance(explained).slice(0, SWARM_INPUTS);
  const all = inputs.flatMap(({ own }) => own.map(({ shap }) => shap));
  const width = (Math.max(...all) - Math.min(...all)) / SWARM_BINS || 1;
  const dots = inputs.flatMap(({ own }, row) => {
    const readings = own.map(({ value }) => value).sort((a, b) => a - b);
    const [low, high] = [1, 2].map((third) => readings[Math.floor((third * readings.length) / 3)]);
    const piles = [...groupBy(own, ({ shap }) => Math.round(shap / width)).values()];
    const step = Math.min(0.09, 0.8 / Math.max(...piles.map(({ length }) => length)));
    // Dots of about one value pile up on both sides of their row.
    return piles.flatMap((pile) =>
      pile.map(({ shap, value }, at) => ({
        x: shap,
        y: row + (at % 2 ? 1 : -1) * Math.ceil(at / 2) * step,
        level: value < low ? 0 : value > high ? 2 : 1,
      })),
    );
  });
  const [{ method, scale }] = explained.rows;
  const labels = inputs.map(({ label }) => label);
  const layout = rowsFor(labels, 24, keyHeight(levels.length));
  return chart(
    {
      name: `shap-${explained.model}`,
      title: `What drives ${explained.model}`,
      note: `${methods[method]}, in ${scale === "rul" ? "cycles of RUL" : scale}, on ${inputs[0].own.length} rows.`,
    },
    {
      ...layout,
      y: {
        domain: [labels.length - 0.5, -0.5],
        ticks: [...labels.keys()],
        tickFormat: (at: number) => shorten(labels[at]),
        tickSize: 0,
        label: null,
        grid: true,
      },
      x: { label: `SHAP value (${scale})`, ticks: 5, inset: 6 },
      marks: [
        Plot.ruleX([0], { stroke: GREY }),
        [1, 0, 2].map((level) =>
          Plot.dot(
            dots.filter((dot) => dot.level === level),
            { x: "x", y: "y", fill: levels[level].colour, fillOpacity: 0.75, r: 1.6 },
          ),
        ),
        key(levels, layout.marginLeft ?? 0),
      ],
    },
  );
}
