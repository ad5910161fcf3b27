import type { ZodType } from "zod";
import type { Examples, Inputs, Objective } from "./examples.js";
import type { Random } from "./random.js";
import type { Candidate, SearchSpace } from "./search-space.js";
import type { Structure } from "./structure.js";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface Optimizer<Options = unknown> {
  readonly name: string;
  readonly options: ZodType<Options>;
  /** Throws an `InputError` if it cannot work within the budget, which counts every candidate asked for. */
  start(space: SearchSpace, options: Options, context: { budget?: number; random: Random }): Search;
  /** If it has one, the factor that it lets decay as its progress goes from 0 to 1. A report draws it. */
  decay?(options: Options): (progress: number) => number;
}

export interface Search {
  /** The most candidates that it will ask for. By default, the budget. */
  readonly size?: number;
  /** The next candidates, which may be evaluated in any order; none once the search is over. */
  ask(): readonly Candidate[];
  /** Their scores, in the order asked. Higher is better; a failed trial is -Infinity. */
  tell(scores: readonly number[]): void;
}

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

export interface Classifier<Params = unknown> {
  readonly name: string;
  /** What really does the work, such as "built-in leaf-wise trees" or "libxgboost 1.7.5". */
  readonly implementation: string;
  /** What it can learn. By default, only "failure". */
  readonly objectives?: readonly Objective[];
  /** What its models' scores of failure are. */
  readonly scale: "probability" | "margin";
  /** Its parameters, each with a default. */
  readonly params: ZodType<Params>;
  /** What an optimizer searches when a suite names no space. */
  readonly space: SearchSpace;
  /** True if it reads a row's earlier cycles too. Synthetic rows have none, so it cannot follow a resampler. */
  readonly sequential?: boolean;
  /** A study that would give it more training rows than this is refused before it starts. */
  readonly mostRows?: number;
  fit(training: Examples, params: Params, random: Random): Promise<Model>;
  /** Exactly the scores of separate fits, each given a fresh `random`, with their common work done once. */
  scoreMany?(training: Examples, held: Inputs, params: readonly Params[], random: Random): Promise<Float64Array[]>;
  load(saved: Uint8Array): Promise<Model>;
  /** Roughly how many seconds a fit takes. It orders the tasks and drives the progress bar, never a result. */
  cost?(training: Shape, params: Params): number;
  /** Where its cost grows faster than the rows: roughly the bytes that a fit needs. A run then starts with an estimate. */
  memory?(training: Shape): number;
}

export interface Model {
  /** One score a row. Higher means that failure is more likely, unless the model learnt the RUL itself. */
  score(inputs: Inputs): Promise<Float64Array>;
  /** How many cycles it reads, ending at the scored row. By default 1. */
  readonly window?: number;
  /** The log-odds of just these rows, for explanations. */
  logOdds?(inputs: Inputs, rows: Int32Array): Promise<Float64Array>;
  /** For exact explanations. */
  structure?(): Structure;
  save(): Uint8Array;
  /** For a network: a plain `.onnx` file, whose metadata says which columns it reads and how they are scaled. */
  toOnnx?(inputs: readonly string[], scaling: Scaling): Uint8Array;
  dispose(): void;
}

/** A value becomes (value - offset) / scale. A scale of 0 marks a column that was constant, which becomes 0. */
export interface Scaling {
  readonly offset: Float64Array;
  readonly scale: Float64Array;
}

/** A row is flagged when its score is above this. */
export const thresholds: Readonly<Record<Classifier["scale"], number>> = { probability: 0.5, margin: 0 };

export interface Resampler<Options = unknown> {
  readonly name: string;
  readonly options: ZodType<Options>;
  /** False if it draws from anything but `random`. Its arms are then marked as not reproducible. */
  readonly reproducible?: boolean;
  resample(training: Examples, options: Options, random: Random): Examples;
}
