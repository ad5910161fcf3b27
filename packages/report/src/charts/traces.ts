import * as Plot from "@observablehq/plot";
import { groupBy } from "@pdmbench/core";
import type { TraceRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { inputLabel } from "../figures.js";
import { BLUE, chart, key, keyHeight, panels, SERIES } from "./plot.js";

export function traceCharts(traces: readonly TraceRow[], scaler: string): Block[] {
  const inputs = [...groupBy(traces, inputLabel)];
  if (inputs.length === 0) return [];
  const units = [...new Set(traces.map(({ unit }) => unit))];
  const engines = units.map((unit, at) => ({ unit, label: `Engine ${unit}`, colour: SERIES[at] }));
  const raw = inputs.map(([label, rows], at) =>
    chart(
      { name: `trace-${at + 1}`, title: `${label} as it was read` },
      {
        height: 170,
        marginTop: keyHeight(engines.length),
        marginLeft: 48,
        x: { label: "Cycle", ticks: 5 },
        y: { label: null, ticks: 4, grid: true },
        marks: [
          engines.map(({ unit, colour }, order) => {
            const own = rows.filter((row) => row.unit === unit);
            return [
              Plot.line(own, { x: "cycle", y: "raw", stroke: colour, strokeWidth: 0.8 }),
              Plot.text(own.slice(-1), {
                x: "cycle",
                y: "raw",
                text: () => "●▲■"[order],
                fill: colour,
                stroke: "#fff",
              }),
            ];
          }),
          key(
            engines.map((engine, order) => ({ ...engine, glyph: "●▲■"[order] })),
            48,
          ),
        ],
      },
    ),
  );
  const first = inputs.flatMap(([, rows], panel) =>
    rows.filter(({ unit }) => unit === units[0]).map((row) => ({ ...row, panel })),
  );
  const scaled = panels(
    { name: "traces-scaled", title: `The same inputs of engine ${units[0]}, scaled (${scaler})` },
    inputs.map(([label]) => label),
    { x: { label: "Cycle" }, y: { label: "Scaled value" } },
    (inPanel) => [Plot.line(first, { ...inPanel, x: "cycle", y: "scaled", stroke: BLUE, strokeWidth: 0.8 })],
  );
  return [...raw, scaled];
}
