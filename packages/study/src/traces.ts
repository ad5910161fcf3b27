import { columnMoments, indicesWhere, range } from "@pdmbench/core";
import { type Dataset, type Fleet, label, physicalName, settingsAmong, unitLabel } from "@pdmbench/data";
import { applyScaling, fitFeatures, fitScaling, normalise } from "@pdmbench/preprocessing";
import { isFromNasa, type TraceRow } from "@pdmbench/run-folder";
import type { Suite } from "./suite.js";

const ENGINES = 3;
const INPUTS = 4;
const MOST_CYCLES = 400;

/** For a report: the first few training engines, in the inputs that differ most between the two classes. */
export function tracesOf(train: Fleet, origin: Dataset["origin"], { scaler, horizon, models }: Suite): TraceRow[] {
  const { columns, names, unit } = train;
  const options = models.find((model) => model.features)?.features;
  const scaled = options
    ? normalise(fitFeatures(train, settingsAmong(names), options), train)
    : applyScaling(fitScaling(scaler, train), train);
  const { target } = label(train, horizon);
  const { mean, variance } = columnMoments(scaled);
  const gaps = mean.map((centre, column) => {
    const total = target.reduce(
      (sum, isFailure, row) => sum + isFailure * (scaled.values[row * columns + column] - centre),
      0,
    );
    return Math.abs(total) / Math.sqrt(variance[column]) || 0;
  });
  const inputs = [
    ...range(columns)
      .sort((a, b) => gaps[b] - gaps[a])
      .subarray(0, INPUTS)
      .sort(),
  ];
  return [...new Set(unit)].slice(0, ENGINES).flatMap((engine) => {
    const rows = indicesWhere(train.rows, (row) => unit[row] === engine);
    const drawn = [...rows].filter((_, at) => at % Math.ceil(rows.length / MOST_CYCLES) === 0);
    return inputs.flatMap((column) =>
      drawn.map((row) => ({
        unit: unitLabel(train, engine),
        cycle: train.cycle[row],
        input: names[column],
        physical: (isFromNasa({ origin }) && physicalName(names[column])) || "",
        raw: train.values[row * columns + column],
        scaled: scaled.values[row * columns + column],
      })),
    );
  });
}
