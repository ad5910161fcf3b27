import type { Inputs, Scaling } from "@pdmbench/core";
import { settingsAmong } from "@pdmbench/data";
import { applyFeatures, applyScaling, type Features, fitFeatures, fitScaling } from "@pdmbench/preprocessing";
import type { Pipeline } from "./tasks.js";

/** What turns raw rows into a model's inputs, as it was fitted on the training rows. */
export interface Transform {
  readonly features?: Features;
  readonly scaling: Scaling;
}

/** The transform, and the training rows after it. */
export function fitTransform<Rows extends Inputs>(
  pipeline: Pipeline,
  training: Rows,
  names: readonly string[],
): [Transform, Rows] {
  const features = pipeline.features && fitFeatures(training, settingsAmong(names), pipeline.features);
  const rows = features ? applyFeatures(features, training) : training;
  const scaling = fitScaling(pipeline.scaler, rows);
  return [{ features, scaling }, applyScaling(scaling, rows)];
}

export function applyTransform({ features, scaling }: Transform, rows: Inputs): Inputs {
  return applyScaling(scaling, features ? applyFeatures(features, rows) : rows);
}
