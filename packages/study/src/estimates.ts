import { type Objective, Random } from "@pdmbench/core";
import { metricNames } from "@pdmbench/metrics";
import type { Part } from "@pdmbench/run-folder";
import { drawResamples, percentileInterval } from "@pdmbench/stats";
import { type Figures, weightedFigures } from "./scoring.js";

const RESAMPLES = 2000;

/** Each metric on some engines, and on every resample of them. */
export type Estimates = Readonly<Record<string, { readonly value: number; readonly replicates: Float64Array }>>;

/** Returns what estimates an arm's metrics. Arms on the same engines get the same resamples, which pairs them. */
export function estimator(seed: number): (part: Part, objective: Objective, rulCap?: number) => Estimates {
  const drawn = new Map<number, Int32Array[]>();
  return (part, objective, rulCap) => {
    const engines = new Map([...new Set(part.unit)].map((engine, index) => [engine, index]));
    const resamples = drawn.get(engines.size) ?? drawResamples(engines.size, RESAMPLES, new Random(seed, "bootstrap"));
    drawn.set(engines.size, resamples);
    const figuresFor = weightedFigures(
      part,
      objective,
      part.unit.map((engine) => engines.get(engine) ?? 0),
      engines.size,
      rulCap,
    );
    const resampled = resamples.map(figuresFor);
    const whole = figuresFor(new Int32Array(engines.size).fill(1));
    const names = [...new Set([...metricNames, ...Object.keys(whole)])];
    return Object.fromEntries(
      names.map((name) => [
        name,
        { value: whole[name], replicates: new Float64Array(resampled.map((figures) => figures[name])) },
      ]),
    );
  };
}

/** Each metric, then each one's interval. */
export function withIntervals(estimates: Estimates): Figures {
  const entries = Object.entries(estimates);
  const intervals = entries.flatMap(([name, { replicates }]) =>
    percentileInterval(replicates).map((end, at) => [`${name}_${at === 0 ? "low" : "high"}`, end]),
  );
  return Object.fromEntries([...entries.map(([name, { value }]) => [name, value]), ...intervals]);
}
