import { InputError, type Inputs, range, selectInputs, toArrays, unitSpans } from "@pdmbench/core";
import { type Named, selectColumns, unitLabel } from "@pdmbench/data";
import { alarmsOf } from "@pdmbench/metrics";
import { strangeness } from "./envelope.js";
import { AGE } from "./explainer.js";
import type { StoredModel } from "./model-file.js";
import { flagsOf } from "./scoring.js";

const DRIVERS = 3;
const EXPLAINED_AT_ONCE = 200;

export interface PredictOptions {
  /** Every row, in the order of units and cycles. By default each engine's latest, from the most at risk. */
  readonly allCycles?: boolean;
  /** Names the sensors that drive each alarm. */
  readonly explain?: boolean;
}

export interface Prediction {
  /** A number, unless the units have names. */
  readonly unit: number | string;
  readonly cycle: number;
  /** As in a run's predictions: a probability, a margin or a RUL, and whether that is past the threshold. */
  readonly score: number;
  readonly predicted: boolean;
  /** By the model's k-of-n rule. Without one, the same as `predicted`. */
  readonly alarm: boolean;
  readonly rul?: number;
  readonly rul_low?: number;
  readonly rul_high?: number;
  /** From the one that raises the risk most. */
  readonly drivers?: readonly string[];
}

/** Scores a fleet, whose columns are matched by name. The warnings are of readings unlike those that it was trained on. */
export async function predict(
  model: StoredModel,
  readings: Inputs & Named,
  { allCycles = false, explain = false }: PredictOptions = {},
): Promise<{ rows: Prediction[]; warnings: string[] }> {
  const { objective, threshold, envelope, alarm: rule = { k: 1, n: 1 } } = model;
  const fleet = selectColumns(readings, model.inputs);
  const { unit, cycle } = fleet;
  if (explain && !model.explain)
    throw new InputError("This model file has no training rows to explain its alarms against.");
  const spans = unitSpans(unit);
  const needed = model.history + rule.n - 1;
  for (const [from, to] of spans) {
    const isCut = cycle[from] > (envelope?.firstCycle ?? 1);
    if (!isCut || model.history === 1 || (!allCycles && to - from >= needed)) continue;
    const need =
      Number.isFinite(needed) && !allCycles
        ? `each engine's last ${needed} cycles`
        : "each engine's history from its first cycle";
    throw new InputError(
      `Unit ${unitLabel(fleet, unit[from])} starts at cycle ${cycle[from]}, but this model needs ${need}. Add the earlier rows.`,
    );
  }

  // A row model with no rule needs only the rows that are asked for, and a window only so many more.
  const used = allCycles
    ? range(fleet.rows)
    : Int32Array.from(
        spans.flatMap(([from, to]) => [...range(Math.min(needed, to - from))].map((back) => to - 1 - back).reverse()),
      );
  const inputs = used.length < fleet.rows ? selectInputs(fleet, used) : fleet;
  const score = await model.score(inputs);
  const predicted = flagsOf(score, objective, threshold);
  const alarms = alarmsOf({ unit: inputs.unit, predicted }, rule);
  const rul = await model.estimateRul?.(inputs);
  const sign = objective === "rul" ? -1 : 1;
  const shown = allCycles
    ? range(inputs.rows)
    : Int32Array.from(unitSpans(inputs.unit), ([, to]) => to - 1).sort((a, b) => sign * (score[b] - score[a]) || a - b);
  const drivers = await driversOf(
    model,
    inputs,
    shown.filter((row) => explain && alarms[row] === 1),
    sign,
  );
  const rows = Array.from(
    shown,
    (row): Prediction => ({
      unit: fleet.unitNames?.[inputs.unit[row] - 1] ?? inputs.unit[row],
      cycle: inputs.cycle[row],
      score: score[row],
      predicted: predicted[row] === 1,
      alarm: alarms[row] === 1,
      ...(objective === "rul" && { rul: score[row] }),
      ...(rul && { rul: rul.rul_predicted[row], rul_low: rul.rul_low[row], rul_high: rul.rul_high[row] }),
      ...(explain && { drivers: drivers.get(row) ?? [] }),
    }),
  );
  const place = (row: number): string => `unit ${unitLabel(fleet, inputs.unit[row])}, cycle ${inputs.cycle[row]}`;
  return { rows, warnings: envelope ? strangeness(envelope, inputs, fleet.names, place) : [] };
}

async function driversOf(
  model: StoredModel,
  inputs: Inputs,
  rows: Int32Array,
  sign: number,
): Promise<Map<number, string[]>> {
  const drivers = new Map<number, string[]>();
  for (let start = 0; model.explain && start < rows.length; start += EXPLAINED_AT_ONCE) {
    const { values, names } = await model.explain(inputs, rows.subarray(start, start + EXPLAINED_AT_ONCE));
    toArrays(values).forEach((shap, at) => {
      const raising = [...names.keys()]
        .filter((input) => names[input] !== AGE && sign * shap[input] > 0)
        .sort((a, b) => sign * (shap[b] - shap[a]));
      drivers.set(
        rows[start + at],
        raising.slice(0, DRIVERS).map((input) => names[input]),
      );
    });
  }
  return drivers;
}
