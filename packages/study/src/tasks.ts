import type { Candidate, Inputs, Objective } from "@pdmbench/core";
import type { Fleet } from "@pdmbench/data";
import type { Explanation } from "@pdmbench/explain";
import type { FeatureOptions, ScalerName } from "@pdmbench/preprocessing";
import type { RulColumns } from "@pdmbench/run-folder";
import type { Description } from "./model-file.js";

/** What is fitted on the training rows before the model is. */
export interface Pipeline {
  readonly features?: FeatureOptions;
  readonly scaler: ScalerName;
  readonly resampler?: { readonly name: string; readonly options: Candidate };
}

/** What tasks name: training rows, each one's fold, or test rows. */
export type Shared = Fleet | Int32Array | Inputs;

/** One fold, of the folds with this name. */
export interface Held {
  readonly folds: string;
  readonly fold: number;
}

export interface Training {
  /** The name of the training rows. */
  readonly data: string;
  readonly seed: number;
  readonly pipeline: Pipeline;
  readonly classifier: string;
  readonly target: { readonly objective: Objective; readonly horizon: number; readonly cap?: number };
  /** Its place in a blend, which gives it draws of its own. */
  readonly member?: number;
}

/** A task is a pure function of these fields, and carries names in place of rows. */
export interface Tasks {
  /** Fits each candidate without the held rows, and scores them. */
  readonly validate: {
    input: Training & {
      readonly held: Held;
      readonly candidates: readonly Candidate[];
    };
    output: readonly Validation[];
  };
  /** Fits on all training rows, and gives the model file and, for a network, a plain ONNX file too. */
  readonly refit: {
    input: Training & { readonly description: Omit<Description, "classifier" | "implementation"> };
    output: { readonly modelFile: Uint8Array; readonly onnx?: Uint8Array };
  };
  /** Explains some rows with a model file, if that can be done. */
  readonly explain: {
    input: { readonly data: string; readonly rows: Int32Array; readonly modelFile: Uint8Array };
    output: (Explanation & { readonly names: readonly string[] }) | undefined;
  };
  /** Scores rows with a model file. No task that fits anything is given the test rows. */
  readonly score: {
    input: { readonly data: string; readonly modelFile: Uint8Array };
    output: { readonly score: Float64Array; readonly rul?: RulColumns };
  };
}

/** The held rows' scores, or why there are none. */
export type Validation = Float64Array | { readonly error: string };

export interface Task<Kind extends keyof Tasks = keyof Tasks> {
  readonly kind: Kind;
  readonly input: Tasks[Kind]["input"];
}

export interface Outcome<Kind extends keyof Tasks = keyof Tasks> {
  readonly output: Tasks[Kind]["output"];
  readonly seconds: number;
}

/** The shared rows that a task needs. */
export function namesIn({ input }: Task): string[] {
  return "held" in input ? [input.data, input.held.folds] : [input.data];
}
