import * as Plot from "@observablehq/plot";
import { greatest, groupBy, least, maxBy } from "@pdmbench/core";
import type { TrialRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { fixed, labelOf } from "../figures.js";
import type { DatasetRun } from "../run.js";
import { BLUE, chart, DASHES, key, keyHeight, panels, RED, SERIES } from "./plot.js";

export function searchCharts(run: DatasetRun, trials: readonly TrialRow[]): Block[] {
  return [...decays(run), ...convergence(run), ...planes(run, trials)];
}

function decays({ manifest }: DatasetRun): Block[] {
  const decaying = manifest.variants.filter(({ decay }) => decay);
  const curves = [...groupBy(decaying, ({ decay }) => String(decay)).values()]
    .slice(0, SERIES.length)
    .map(([{ name, options, decay }], at) => ({
      label: typeof options.decay === "string" && /^\w+$/.test(options.decay) ? options.decay : name,
      colour: SERIES[at],
      dash: DASHES[at],
      points: decay?.map((factor, step) => [step / (decay.length - 1), factor]),
    }));
  if (curves.length === 0) return [];
  return [
    chart(
      { name: "decays", title: "The decay of the convergence factor a" },
      {
        height: 240,
        marginTop: keyHeight(curves.length),
        x: { label: "Share of the iterations done", ticks: 5 },
        y: { label: "a", labelAnchor: "center", ticks: 4, grid: true },
        marks: [
          curves.map(({ points, colour, dash }) =>
            Plot.line(points, { stroke: colour, strokeDasharray: dash, strokeWidth: 1.8, curve: "monotone-x" }),
          ),
          key(curves, 40),
        ],
      },
    ),
  ];
}

function convergence({ manifest, curves }: DatasetRun): Block[] {
  const searching = manifest.variants.filter(({ searches }) => searches === "space").map(({ name }) => name);
  const models = new Set(curves.filter(({ variant }) => searching.includes(variant)).map(({ model }) => model));
  return [...models].map((model) => {
    const variants = [
      ...groupBy(
        curves.filter((row) => row.model === model),
        ({ variant }) => variant,
      ).values(),
    ];
    const steps = variants.flatMap((rows, panel) =>
      rows
        .filter((row, at) => at === 0 || at === rows.length - 1 || row.best !== rows[at - 1].best)
        .map(({ trials, best, low, high }) => ({
          panel,
          trials,
          best: Math.abs(best),
          low: Math.abs(low),
          high: Math.abs(high),
        })),
    );
    // The first few trials are far worse than the rest, and would flatten them.
    const settled = variants
      .flatMap((rows) => rows.slice(Math.floor(rows.length / 10)))
      .flatMap(({ low, high }) => [Math.abs(low), Math.abs(high)]);
    const [bottom, top] = [least(settled), greatest(settled)];
    const pad = (top - bottom) * 0.1 || 0.001;
    return panels(
      {
        name: `convergence-${model}`,
        title: `How the searches of ${model} converge`,
        note: "The best CV score so far: the mean of the seeds, in a band from their least to their greatest. The first trials may lie off the scale.",
      },
      variants.map(([{ variant, seeds }]) => `${variant} (${seeds} seed${seeds > 1 ? "s" : ""})`),
      {
        marginLeft: 54,
        x: { label: "Trials", inset: 3 },
        y: { domain: [bottom - pad, top + pad], label: `CV ${labelOf(manifest.suite.metric)}` },
      },
      (inPanel) => [
        Plot.areaY(steps, {
          ...inPanel,
          x: "trials",
          y1: "low",
          y2: "high",
          fill: BLUE,
          fillOpacity: 0.2,
          curve: "step-after",
          clip: true,
        }),
        Plot.line(steps, { ...inPanel, x: "trials", y: "best", stroke: BLUE, curve: "step-after", clip: true }),
        Plot.dot(
          steps.filter(({ panel }, at) => panel !== steps[at + 1]?.panel),
          { ...inPanel, x: "trials", y: "best", fill: BLUE, r: 2 },
        ),
      ],
    );
  });
}

/** The first seed's trials, for each model whose search covers C and gamma. */
function planes({ dataset, summary }: DatasetRun, all: readonly TrialRow[]): Block[] {
  const [{ seed }] = summary;
  const trials = all
    .filter((row) => row.dataset === dataset.name && row.seed === seed && Number.isFinite(row.score))
    .map((row) => ({ ...row, ...(JSON.parse(row.params) as { C?: unknown; gamma?: unknown }) }))
    .filter(({ C, gamma }) => typeof C === "number" && typeof gamma === "number");
  return [...groupBy(trials, ({ model }) => model)].map(([model, own]) => {
    const variants = [...groupBy(own, ({ variant }) => variant).values()];
    const points = variants.flatMap((rows, panel) =>
      [...new Map(rows.map((row) => [row.params, { ...row, panel }])).values()].sort((a, b) => a.score - b.score),
    );
    const chosen = variants.map((rows, panel) => ({ ...maxBy(rows, ({ score }) => score), panel }));
    const scores = points.map(({ score }) => score).sort((a, b) => a - b);
    const domain = [scores[scores.length >> 2], scores[scores.length - 1]];
    const powers = (name: "C" | "gamma"): Plot.ScaleOptions => {
      const logs = points.map((point) => Math.log10(Number(point[name])));
      const [low, high] = [Math.floor(least(logs)), Math.ceil(greatest(logs))];
      const ticks = Array.from({ length: high - low + 1 }, (_, at) => Number(`1e${low + at}`)).filter(
        (_, at) => high - low < 4 || at % 2 === 0,
      );
      return {
        type: "log",
        domain: [10 ** low, 10 ** high],
        ticks,
        tickFormat: (value: number) => String(value),
        inset: 8,
        label: name === "C" ? "C" : "γ",
      };
    };
    return panels(
      {
        name: `trials-${model}`,
        title: `The trials of ${model} on the C-γ plane, seed ${seed}`,
        note: `Darker is a better CV score, from ${fixed(domain[0])} or less to ${fixed(domain[1])}. The ring is the chosen trial.`,
      },
      variants.map(([{ variant }]) => variant),
      {
        marginLeft: 54,
        x: powers("C"),
        y: powers("gamma"),
        color: { type: "linear", domain, range: ["#c6dbef", "#08306b"], clamp: true },
      },
      (inPanel) => [
        Plot.dot(points, { ...inPanel, x: "C", y: "gamma", fill: "score", r: points.length > 100 ? 2 : 4 }),
        Plot.dot(chosen, { ...inPanel, x: "C", y: "gamma", stroke: RED, r: 6.5, strokeWidth: 1.8 }),
      ],
    );
  });
}
