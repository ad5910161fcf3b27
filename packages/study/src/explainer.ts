import {
  type Inputs,
  indicesWhere,
  type Matrix,
  type Model,
  marginsOf,
  Random,
  range,
  selectInputs,
  selectWindows,
} from "@pdmbench/core";
import { BACKGROUND_ROWS, type Explanation, explain } from "@pdmbench/explain";
import { applyScaling, bySensor } from "@pdmbench/preprocessing";
import type { Transform } from "./transform.js";

/** With trend features, the last value of an explanation is this one's. */
export const AGE = "(age)";

/** These rows as an explanation takes them: scaled or, with trend features, as each sensor's own trends. */
function windowsAt({ features, scaling }: Transform, inputs: Inputs, rows: Int32Array, window: number): Matrix {
  const units = new Set(Array.from(rows, (row) => inputs.unit[row]));
  const members = indicesWhere(inputs.rows, (row) => units.has(inputs.unit[row]));
  const placeOf = new Map(Array.from(members, (row, place) => [row, place]));
  const engines = selectInputs(inputs, members);
  const places = rows.map((row) => placeOf.get(row) ?? 0);
  return selectWindows(features ? bySensor(features).trends(engines) : applyScaling(scaling, engines), places, window);
}

/** The training rows that stand in for an absent input. Every model draws the same ones. */
export function drawBackground(
  transform: Transform,
  model: Pick<Model, "structure" | "window">,
  training: Inputs,
  seed: number,
): Matrix {
  const count = Math.min(
    training.rows,
    model.structure && !transform.features ? BACKGROUND_ROWS.exact : BACKGROUND_ROWS.sampled,
  );
  const drawn = new Random(seed, "background").shuffle(range(training.rows), count).subarray(0, count);
  return windowsAt(transform, training, drawn, model.window ?? 1);
}

/** One value for each raw input. A sensor's trends are present or absent together, which takes the sampled method. */
export function explainRows(
  transform: Transform,
  model: Model,
  background: Matrix,
  inputs: Inputs,
  rows: Int32Array,
): Promise<Explanation> {
  const explained = windowsAt(transform, inputs, rows, model.window ?? 1);
  const randoms = Array.from(rows, (row) => new Random("explain", inputs.cycle[row]));
  if (!transform.features) return explain(model, explained, background, { randoms });
  const { mix, players } = bySensor(transform.features);
  const scaled = (trends: Inputs): Inputs => applyScaling(transform.scaling, mix(trends));
  const ofTrends: Model = {
    window: model.window,
    score: (trends) => model.score(scaled(trends)),
    logOdds: model.logOdds && ((trends, wanted) => marginsOf(model, scaled(trends), wanted)),
    save: () => model.save(),
    dispose() {},
  };
  return explain(ofTrends, explained, background, { randoms, players });
}
