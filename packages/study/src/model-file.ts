import {
  type Candidate,
  type Classifier,
  decodeState,
  digestOf,
  encodeState,
  findByName,
  InputError,
  type Inputs,
  type Matrix,
  type Model,
  type Objective,
} from "@pdmbench/core";
import type { Explanation } from "@pdmbench/explain";
import type { AlarmRule } from "@pdmbench/metrics";
import { BLEND, loadBlend, type RulEstimator } from "./blend/model.js";
import type { Envelope } from "./envelope.js";
import { AGE, explainRows } from "./explainer.js";
import { applyTransform, type Transform } from "./transform.js";

const KIND = "pdmbench-model";
const FORMAT_VERSION = 1;

export interface Description {
  readonly classifier: string;
  readonly implementation: string;
  readonly params: Candidate;
  /** The names of the columns that it reads, in order. */
  readonly inputs: readonly string[];
  readonly objective: Objective;
  readonly horizon: number;
  /** A row is flagged when its score is above this or, for RUL, when it is not. */
  readonly threshold: number;
  /** Without one, the alarm is on whenever a row is flagged. */
  readonly alarm?: AlarmRule;
  readonly envelope?: Envelope;
}

export interface Content extends Description, Transform {
  /** For explanations: some training rows, as they take them. */
  readonly background?: Matrix;
  /** What the classifier's own `load` reads. */
  readonly model: Uint8Array;
}

interface Sealed {
  readonly formatVersion: number;
  readonly sha256: string;
  readonly content: Uint8Array;
}

export type Loader = Pick<Classifier, "name" | "load">;

/** A model with its transforms, so that it scores raw rows. */
export interface StoredModel extends Model, Description, RulEstimator {
  /** How many of an engine's cycles a score rests on. With trend features, all of them. */
  readonly history: number;
  /** The SHAP values of these rows, for the inputs that it names. */
  explain?(inputs: Inputs, rows: Int32Array): Promise<Explanation & { readonly names: readonly string[] }>;
}

export function encodeModelFile(fitted: Content): Uint8Array {
  const content = encodeState("content", fitted);
  return encodeState(KIND, { formatVersion: FORMAT_VERSION, sha256: digestOf(content), content } satisfies Sealed);
}

export function decodeModelFile(bytes: Uint8Array): Content {
  const sealed = decodeState<Partial<Sealed> | undefined>(KIND, bytes);
  if (Number(sealed?.formatVersion) > FORMAT_VERSION) {
    throw new InputError(
      `This model file has format ${sealed?.formatVersion}, and this pdmbench reads up to ${FORMAT_VERSION}. Update it.`,
    );
  }
  if (!(sealed?.content instanceof Uint8Array) || digestOf(sealed.content) !== sealed.sha256) {
    throw new InputError("This model file is damaged: it fails its checksum.");
  }
  return decodeState<Content>("content", sealed.content);
}

/** Opens the bytes of a `.pdm` file. They only name a classifier among these, and hold no code. */
export async function loadModelFile(bytes: Uint8Array, classifiers: readonly Loader[]): Promise<StoredModel> {
  const { features, scaling, background, model: saved, ...description } = decodeModelFile(bytes);
  const transform = { features, scaling };
  const model: Model & RulEstimator =
    description.classifier === BLEND
      ? await loadBlend(saved, classifiers)
      : await findByName("classifier", description.classifier, classifiers).load(saved);
  const names = features ? [...description.inputs, AGE] : description.inputs;
  const { estimateRul } = model;
  return {
    ...description,
    history: features ? Number.POSITIVE_INFINITY : (model.window ?? 1),
    score: async (inputs) => model.score(applyTransform(transform, inputs)),
    estimateRul: estimateRul && ((inputs) => estimateRul(applyTransform(transform, inputs))),
    explain:
      background &&
      (async (inputs, rows) => ({ ...(await explainRows(transform, model, background, inputs, rows)), names })),
    save: () => bytes,
    dispose: () => model.dispose(),
  };
}
