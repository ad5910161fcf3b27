import * as Plot from "@observablehq/plot";
import { groupBy, mean, range } from "@pdmbench/core";
import { thresholdCurve } from "@pdmbench/metrics";
import type { Block } from "../blocks.js";
import { count } from "../prose.js";
import { BLUE, GREY, panels, RED } from "./plot.js";
import type { Scored } from "./scored.js";

const GRID = 100;
const BINS = 10;
const share = { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: "~g", inset: 3 };

/** ROC and precision-recall curves, confusion matrices and calibration. */
export function thresholdCharts(models: readonly Scored[]): Block[] {
  const names = models.map(({ row }) => row.model);
  const hasBothClasses = models.every(({ row }) => Number.isFinite(row.figures.roc_auc));
  return [...(hasBothClasses ? curves(models, names) : []), confusion(models, names), ...calibration(models)];
}

function curves(models: readonly Scored[], names: readonly string[]): Block[] {
  const points = models.flatMap(({ part, risk, objective }, panel) => {
    // A squashed margin would tie where it rounds to 1.
    const all = thresholdCurve(part.label, objective === "rul" ? risk : part.score).map(({ tp, fp, fn, tn }) => ({
      panel,
      recall: tp / (tp + fn),
      precision: tp / (tp + fp),
      fpr: fp / (fp + tn),
    }));
    const cellOf = ({ recall, precision, fpr }: (typeof all)[number]): string =>
      [recall, precision, Math.sqrt(fpr)].map((value) => Math.round(value * GRID)).join();
    return [
      { ...all[0], recall: 0, fpr: 0 },
      ...all.filter((point, at) => at === 0 || cellOf(point) !== cellOf(all[at - 1])),
    ];
  });
  const chosen = models.map(({ row: { figures } }, panel) => ({ panel, ...figures }));
  const draw = (name: string, title: string, x: string, y: string, axes: Plot.PlotOptions, note = ""): Block =>
    panels({ name, title, note: `The dot is the model's own threshold. ${note}` }, names, axes, (inPanel) => [
      Plot.line(points, { ...inPanel, x, y, stroke: BLUE, strokeWidth: 1.3 }),
      Plot.dot(chosen, { ...inPanel, x, y, fill: RED, r: 2.8 }),
    ]);
  return [
    draw(
      "roc",
      "ROC curves",
      "fpr",
      "recall",
      {
        x: { ...share, type: "sqrt", ticks: [0, 0.1, 0.5, 1], label: "False-alarm rate" },
        y: { ...share, label: "Recall" },
      },
      "The horizontal axis is a square-root scale, to open up the corner.",
    ),
    draw("precision-recall", "Precision-recall curves", "recall", "precision", {
      x: { ...share, label: "Recall" },
      y: { ...share, label: "Precision" },
    }),
  ];
}

function confusion(models: readonly Scored[], names: readonly string[]): Block {
  const cells = models.flatMap(({ part: { label, predicted } }, panel) =>
    [0, 1].flatMap((truth) => {
      const rows = range(label.length).filter((row) => label[row] === truth);
      return [0, 1].map((flag) => {
        const found = rows.filter((row) => predicted[row] === flag).length;
        return { panel, truth, flag, found, part: found / rows.length || 0 };
      });
    }),
  );
  return panels(
    {
      name: "confusion",
      title: "Confusion matrices",
      note: "Counts of cycles. A cell's shade is its share of the row.",
    },
    names,
    {
      marginLeft: 50,
      x: classAxis(["no alarm", "alarm"]),
      y: classAxis(["healthy", "failure"]),
      color: { type: "linear", domain: [0, 1], range: ["#f4f8fb", BLUE] },
    },
    (inPanel) => [
      Plot.cell(cells, { ...inPanel, x: "flag", y: "truth", fill: "part" }),
      ...[true, false].map((isDark) =>
        Plot.text(
          cells.filter(({ part }) => part > 0.7 === isDark),
          { ...inPanel, x: "flag", y: "truth", text: ({ found }) => count(found), fill: isDark ? "#fff" : "#000" },
        ),
      ),
    ],
  );
}

function calibration(all: readonly Scored[]): Block[] {
  const models = all.filter(({ isProbability }) => isProbability);
  if (models.length === 0) return [];
  const bins = models.flatMap(({ part, risk }, panel) =>
    [...groupBy(range(risk.length), (row) => Math.min(Math.floor(risk[row] * BINS), BINS - 1)).values()]
      .map((rows) => ({
        panel,
        said: mean(rows.map((row) => risk[row])),
        seen: mean(rows.map((row) => part.label[row])),
      }))
      .sort((a, b) => a.said - b.said),
  );
  const diagonal = models.map((_, panel) => ({ panel }));
  return [
    panels(
      {
        name: "calibration",
        title: "Calibration",
        note: "The rows in ten bins of probability. On the diagonal, a probability means what it says. Models that give no probability are left out.",
      },
      models.map(({ row }) => row.model),
      { x: { ...share, label: "Predicted probability" }, y: { ...share, label: "Share that are failures" } },
      (inPanel) => [
        Plot.link(diagonal, {
          ...inPanel,
          x1: 0,
          y1: 0,
          x2: 1,
          y2: 1,
          stroke: GREY,
          strokeDasharray: "2,2",
          strokeWidth: 0.8,
        }),
        Plot.line(bins, { ...inPanel, x: "said", y: "seen", stroke: BLUE, strokeWidth: 1 }),
        Plot.dot(bins, { ...inPanel, x: "said", y: "seen", fill: BLUE, r: 1.8 }),
      ],
    ),
  ];
}

function classAxis(labels: readonly string[]): Plot.ScaleOptions {
  return {
    type: "band",
    ticks: [0, 1],
    tickFormat: (at: number) => labels[at],
    label: null,
    tickSize: 0,
    padding: 0.03,
  };
}
