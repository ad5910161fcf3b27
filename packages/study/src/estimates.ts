import { gather, indicesWhere, Random, range } from "@pdmbench/core";
import { type MetricName, type Metrics, metricNames, weightedMetrics } from "@pdmbench/metrics";
import type { Part } from "@pdmbench/run-folder";
import { drawResamples } from "@pdmbench/stats";

const RESAMPLES = 2000;

export type Scope = "all-cycles" | "last-cycle";

/** Each metric on the test engines, and on every resample of them. */
export type Estimates = Readonly<Record<MetricName, { readonly value: number; readonly replicates: Float64Array }>>;

export function selectPart(part: Part, rows: Int32Array): Part {
  return Object.fromEntries(Object.entries(part).map(([column, values]) => [column, gather(values, rows)])) as Part;
}

/** Returns what estimates an arm on these test engines. All arms get the same resamples, which pairs them. */
export function testEstimator(unit: Part["unit"], seed: number): (test: Part, scope: Scope) => Estimates {
  const engines = new Map([...new Set(unit)].map((engine, index) => [engine, index]));
  const resamples = drawResamples(engines.size, RESAMPLES, new Random(seed, "bootstrap"));
  const rowsIn = {
    "all-cycles": range(unit.length),
    "last-cycle": indicesWhere(unit.length, (row) => unit[row] !== unit[row + 1]),
  };
  return (test, scope) => {
    const part = selectPart(test, rowsIn[scope]);
    const metricsFor = weightedMetrics(
      part,
      part.unit.map((engine) => engines.get(engine) ?? 0),
      engines.size,
    );
    const whole = metricsFor(new Int32Array(engines.size).fill(1));
    const resampled: Metrics[] = resamples.map(metricsFor);
    const estimates = metricNames.map((name) => [
      name,
      { value: whole[name], replicates: new Float64Array(resampled.map((metrics) => metrics[name])) },
    ]);
    return Object.fromEntries(estimates);
  };
}
