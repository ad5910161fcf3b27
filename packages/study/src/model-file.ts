import { createHash } from "node:crypto";
import {
  type Candidate,
  type Classifier,
  decodeState,
  encodeState,
  findByName,
  InputError,
  type Inputs,
  type Matrix,
  type Model,
  type Objective,
  Random,
  type Scaling,
  selectWindows,
} from "@pdmbench/core";
import { type Explanation, explain } from "@pdmbench/explain";
import { applyScaling } from "@pdmbench/preprocessing";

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
}

interface Content extends Description {
  readonly scaling: Scaling;
  /** For explanations: scaled training rows or, for a model that reads windows, whole windows. */
  readonly background?: Matrix;
  /** What the classifier's own `load` reads. */
  readonly model: Uint8Array;
}

interface Envelope {
  readonly formatVersion: number;
  readonly sha256: string;
  readonly content: Uint8Array;
}

/** A model with its scaling, so that it scores raw rows. */
export interface StoredModel extends Model, Description {
  /** The SHAP values of these of the raw rows, if the file has a background. */
  explain?(inputs: Inputs, rows: Int32Array): Promise<Explanation>;
}

const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

export function encodeModelFile(fitted: Content): Uint8Array {
  const content = encodeState("content", fitted);
  return encodeState(KIND, { formatVersion: FORMAT_VERSION, sha256: sha256(content), content } satisfies Envelope);
}

/** Opens the bytes of a `.pdm` file. */
export async function loadModelFile(
  bytes: Uint8Array,
  classifiers: readonly Pick<Classifier, "name" | "load">[],
): Promise<StoredModel> {
  const envelope = decodeState<Partial<Envelope> | undefined>(KIND, bytes);
  if (Number(envelope?.formatVersion) > FORMAT_VERSION) {
    throw new InputError(
      `This model file has format ${envelope?.formatVersion}, and this pdmbench reads up to ${FORMAT_VERSION}. Update it.`,
    );
  }
  if (!(envelope?.content instanceof Uint8Array) || sha256(envelope.content) !== envelope.sha256) {
    throw new InputError("This model file is damaged: it fails its checksum.");
  }
  const { scaling, background, model: saved, ...description } = decodeState<Content>("content", envelope.content);
  const model = await findByName("classifier", description.classifier, classifiers).load(saved);
  return {
    ...description,
    score: async (inputs) => model.score(applyScaling(scaling, inputs)),
    explain:
      background &&
      ((inputs, rows) =>
        explain(model, selectWindows(applyScaling(scaling, inputs), rows, model.window ?? 1), background, {
          randoms: Array.from(rows, (row) => new Random("explain", inputs.cycle[row])),
        })),
    save: () => bytes,
    dispose: () => model.dispose(),
  };
}
