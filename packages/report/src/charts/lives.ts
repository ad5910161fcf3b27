import * as Plot from "@observablehq/plot";
import { groupBy, indicesWhere, quantiles, range } from "@pdmbench/core";
import type { Block } from "../blocks.js";
import { BLUE, chart, DASHES, GREY, key, keyHeight, ORANGE, panels, RED } from "./plot.js";
import type { Scored } from "./scored.js";

const BINS = 30;
const MOST_POINTS = 400;
const probability = { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: "~g", inset: 3, label: "Risk" };

/** How the scores move as failure nears. */
export function lifeCharts(models: readonly Scored[], horizon: number): Block[] {
  const [classifiers, regressors] = ["failure", "rul"].map((kind) =>
    models.filter(({ objective }) => objective === kind),
  );
  return [
    ...oneEngine(models[0], horizon),
    ...againstRul(classifiers, horizon),
    ...[...regressors, ...classifiers.filter(({ part }) => part.rul_predicted)].map(predictedRul),
  ];
}

function oneEngine({ row, part, risk, objective }: Scored, horizon: number): Block[] {
  const { unit, cycle, rul, score, predicted } = part;
  const nearest = range(unit.length).reduce((a, b) => (rul[b] < rul[a] || Number.isNaN(rul[a]) ? b : a));
  if (Number.isNaN(rul[nearest])) return [];
  const own = indicesWhere(unit.length, (at) => unit[at] === unit[nearest]);
  const rows = Array.from(own, (at) => ({
    cycle: cycle[at],
    y: objective === "rul" ? score[at] : risk[at],
    rul: rul[at],
    isFlagged: predicted[at] === 1,
  })).filter((_, at) => at % Math.ceil(own.length / MOST_POINTS) === 0);
  const failure = cycle[nearest] + rul[nearest];
  const entries = [
    { label: objective === "rul" ? "Predicted" : "Risk", colour: BLUE },
    { label: "Alarm", colour: RED, glyph: "●" },
    ...(objective === "rul" ? [{ label: "True RUL", colour: GREY, dash: DASHES[1] }] : []),
  ];
  return [
    chart(
      {
        name: "engine",
        title: `${row.model} over the life of engine ${part.unitNames?.[unit[nearest] - 1] ?? unit[nearest]}`,
        note: `Of the scored engines, this one comes nearest to failure. Its last ${horizon} cycles before failure are shaded.`,
      },
      {
        marginTop: keyHeight(entries.length),
        x: { label: "Cycle", ticks: 5 },
        y: { ...(objective === "rul" ? { label: "RUL" } : probability), labelAnchor: "center" },
        marks: [
          Plot.rectX([0], { x1: failure - horizon, x2: failure, fill: ORANGE, fillOpacity: 0.2 }),
          objective === "rul"
            ? Plot.line(rows, { x: "cycle", y: "rul", stroke: GREY, strokeDasharray: DASHES[1] })
            : null,
          Plot.line(rows, { x: "cycle", y: "y", stroke: BLUE, strokeWidth: 1.2 }),
          Plot.dot(
            rows.filter(({ isFlagged }) => isFlagged),
            { x: "cycle", y: "y", fill: RED, r: 2 },
          ),
          key(entries, 40),
        ],
      },
    ),
  ];
}

/** The 10th, 50th and 90th percentiles of some values, in even bins of the true RUL up to `most`. */
function bandsOf(
  rul: ArrayLike<number>,
  values: ArrayLike<number>,
  most: number,
  panel: number,
): Record<"panel" | "rul" | "low" | "middle" | "high", number>[] {
  const width = Math.ceil(most / BINS);
  const bins = groupBy(
    indicesWhere(rul.length, (row) => rul[row] < most),
    (row) => Math.floor(rul[row] / width),
  );
  return [...bins]
    .sort(([a], [b]) => a - b)
    .map(([bin, rows]) => {
      const [low, middle, high] = quantiles(
        Float64Array.from(rows, (row) => values[row]),
        [0.1, 0.5, 0.9],
      );
      return { panel, rul: bin * width + (width - 1) / 2, low, middle, high };
    });
}

function againstRul(models: readonly Scored[], horizon: number): Block[] {
  const most = Math.max(4 * horizon, 20);
  const bands = models.flatMap(({ part, risk }, panel) => bandsOf(part.rul, risk, most, panel));
  if (bands.length === 0) return [];
  return [
    panels(
      {
        name: "risk-against-rul",
        title: "Risk against the true RUL",
        note: "The median, in a band from the 10th to the 90th percentile. The dashed line is the horizon. A margin is squashed to 0 to 1.",
      },
      models.map(({ row }) => row.model),
      { x: { domain: [most, 0], label: "True RUL (cycles)" }, y: probability },
      (inPanel) => [
        Plot.areaY(bands, { ...inPanel, x: "rul", y1: "low", y2: "high", fill: BLUE, fillOpacity: 0.2 }),
        Plot.line(bands, { ...inPanel, x: "rul", y: "middle", stroke: BLUE }),
        Plot.ruleX(
          models.map((_, panel) => ({ panel })),
          { ...inPanel, x: horizon, stroke: GREY, strokeDasharray: "2,2" },
        ),
      ],
    ),
  ];
}

function predictedRul({ row, part }: Scored): Block {
  const { unit, rul, rul_predicted: score = part.score } = part;
  const last = indicesWhere(unit.length, (at) => unit[at] !== unit[at + 1] && !Number.isNaN(rul[at])).slice(
    0,
    MOST_POINTS,
  );
  const dots = Array.from(last, (at) => [rul[at], score[at]]);
  const most = Math.max(...dots.flat(), row.rul_cap || 1) * 1.2;
  const bands = bandsOf(rul, score, most, 0);
  return chart(
    {
      name: `rul-${row.model}`,
      title: `${row.model}: predicted against true RUL`,
      note: "A dot is an engine's last scored cycle. The band holds the 10th to the 90th percentile of all cycles, and the dashed line is perfect.",
    },
    {
      height: 300,
      x: { label: "True RUL (cycles)", ticks: 5 },
      y: { label: "Predicted RUL", ticks: 5 },
      marks: [
        Plot.areaY(bands, { x: "rul", y1: "low", y2: "high", fill: BLUE, fillOpacity: 0.18 }),
        Plot.line(
          [
            [0, 0],
            [most, most],
          ],
          { stroke: GREY, strokeDasharray: "4,3" },
        ),
        Plot.dot(dots, { fill: BLUE, r: 2 }),
      ],
    },
  );
}
