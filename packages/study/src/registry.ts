import type { Classifier, Optimizer, Resampler } from "@pdmbench/core";

/** The plug-ins that a suite can name. */
export interface Registry {
  readonly classifiers: readonly Classifier[];
  readonly optimizers: readonly Optimizer[];
  readonly resamplers: readonly Resampler[];
}
