import { InputError, type Model, type Objective, type Scaling, thresholds } from "@pdmbench/core";
import { type Fleet, readScores, selectColumns, type TextFile } from "@pdmbench/data";
import { applyScaling } from "@pdmbench/preprocessing";
import { type ArmRecord, type FinishedArm, IMPORTED, type Part } from "@pdmbench/run-folder";
import { encodeModelFile } from "./model-file.js";
import { withScores } from "./scoring.js";
import { type Truth, truthOf } from "./split.js";
import type { Suite } from "./suite.js";

/** A model that was trained elsewhere. It is scored on the test engines alone. */
export interface Outsider {
  readonly name: string;
  /** Whether it can score any dataset, or has scores for one only. */
  readonly isModel: boolean;
  score(test: Fleet, truth: Truth, suite: Suite): Promise<Entry>;
}

interface Entry extends Pick<ArmRecord, "implementation" | "objective"> {
  readonly part: Part;
  readonly modelFile?: Uint8Array;
}

export interface ImportedArm {
  readonly finished: FinishedArm;
  readonly modelFile?: Uint8Array;
}

interface Trained {
  /** The name under which its `load` is registered. */
  readonly classifier: string;
  readonly implementation: string;
  readonly inputs: readonly string[];
  readonly scaling: Scaling;
  readonly objective: Objective;
  /** It gives a probability or a RUL. */
  readonly model: Model;
}

export function outsideModel(name: string, { model, ...description }: Trained): Outsider {
  const { implementation, scaling, objective } = description;
  return {
    name,
    isModel: true,
    async score(test, truth, { horizon, objective: wanted }) {
      if (wanted === "rul" && objective !== "rul") throw new InputError("It predicts failure, and this suite RUL.");
      const rows = selectColumns(test, description.inputs);
      const scores = await model.score(applyScaling(scaling, rows));
      checkRange(scores, truth, objective, 'Is its "output" really a probability?');
      const threshold = objective === "rul" ? horizon : thresholds.probability;
      const content = { ...description, inputs: rows.names, params: {}, horizon, threshold, model: model.save() };
      return {
        implementation,
        objective,
        part: withScores(truth, scores, objective, threshold),
        modelFile: encodeModelFile(content),
      };
    },
  };
}

/** A score is a probability or, in a suite that predicts RUL, a RUL. With a column `predicted`, it may be any risk. */
export function outsideScores(name: string, file: TextFile): Outsider {
  return {
    name,
    isModel: false,
    async score(test, truth, { objective, horizon }) {
      const { score, predicted } = readScores(file, test);
      if (!predicted) checkRange(score, truth, objective, `Add a column "predicted" of 0 and 1 to ${file.name}.`);
      const part = withScores(truth, score, objective, objective === "rul" ? horizon : thresholds.probability);
      return {
        implementation: "predictions from a file",
        objective,
        part: { ...part, ...(predicted && { predicted }) },
      };
    },
  };
}

function checkRange(scores: Float64Array, { unit, cycle }: Truth, objective: Objective, advice: string): void {
  // A probability in float32 may pass its bounds by a rounding.
  const row = scores.findIndex(
    (score) => !(objective === "rul" ? Number.isFinite(score) : Math.abs(score - 0.5) <= 0.500001),
  );
  if (row < 0) return;
  const cause = Number.isFinite(scores[row])
    ? `which is not a probability. ${advice}`
    : "which is not a finite number.";
  throw new InputError(`The score of unit ${unit[row]}, cycle ${cycle[row]} is ${scores[row]}, ${cause}`);
}

/** Its arm for each seed. Rows held out of the training file are left out, since it may have been trained on them. */
export async function importArms(
  outsider: Outsider,
  dataset: string,
  test: Fleet,
  suite: Suite,
  seeds: readonly number[],
): Promise<ImportedArm[]> {
  const start = performance.now();
  const { part, modelFile, ...described } = await outsider
    .score(test, truthOf(test, suite.horizon), suite)
    .catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(`Model ${outsider.name}: ${error.message}`) : error;
    });
  const record = {
    ...described,
    marks: ["trained-elsewhere" as const],
    split: "official" as const,
    optimizer: "",
    params: {},
    chosen: {},
    seconds: { tuning: 0, fit: 0, predict: (performance.now() - start) / 1000 },
    modelBytes: modelFile?.length ?? 0,
    trials: [],
    predictions: { folds: [], [suite.holdout ? "officialTest" : "test"]: part },
  };
  return seeds.map((seed) => ({
    finished: { dataset, model: outsider.name, variant: IMPORTED, seed, ...record },
    modelFile,
  }));
}
