import {
  type Candidate,
  type Classifier,
  type Examples,
  findByName,
  type Inputs,
  indicesWhere,
  type Model,
  messageOf,
  Random,
  range,
  type Scaling,
  selectExamples,
  selectInputs,
  selectWindows,
  validate,
} from "@pdmbench/core";
import { BACKGROUND_ROWS } from "@pdmbench/explain";
import { applyScaling, fitScaling } from "@pdmbench/preprocessing";
import { LRUCache } from "lru-cache";
import { encodeModelFile, loadModelFile } from "./model-file.js";
import type { Registry } from "./registry.js";
import type { Held, Outcome, Shared, Task, Tasks, Training, Validation } from "./tasks.js";

const CACHE_BYTES = 256 * 2 ** 20;

interface Prepared {
  readonly scaling: Scaling;
  readonly training: Examples;
  readonly held: Inputs;
}

export type RunTask = <Kind extends keyof Tasks>(task: Task<Kind>) => Promise<Outcome<Kind>>;

/** Returns what runs tasks in this process. It keeps the transformed rows of the folds that it has seen lately. */
export function taskRunner(registry: Registry, sharedOf: (name: string) => Shared): RunTask {
  const cache = new LRUCache<string, Prepared>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ training, held }) => training.values.byteLength + held.values.byteLength,
  });

  // The held rows are set apart first, so nothing that is fitted can see them. A seed is made of names alone:
  // every model gets the same synthetic rows, whatever ran before it.
  const prepare = ({ data, seed, pipeline }: Training, stage: string, held?: Held): Prepared => {
    const key = JSON.stringify([data, seed, pipeline, held]);
    const known = cache.get(key);
    if (known) return known;
    const all = sharedOf(data) as Examples;
    const foldOf = held && (sharedOf(held.folds) as Int32Array);
    const isHeld = (row: number): boolean => foldOf !== undefined && foldOf[row] === held?.fold;
    const seen = selectExamples(
      all,
      indicesWhere(all.rows, (row) => !isHeld(row)),
    );
    const unseen = selectInputs(all, indicesWhere(all.rows, isHeld));
    const scaling = fitScaling(pipeline.scaler, seen);
    let training = applyScaling(scaling, seen);
    if (pipeline.resampler) {
      const resampler = findByName("resampler", pipeline.resampler.name, registry.resamplers);
      training = resampler.resample(
        training,
        validate(resampler.options, pipeline.resampler.options, resampler.name),
        new Random(seed, stage, "resample"),
      );
    }
    const prepared = { scaling, training, held: applyScaling(scaling, unseen) };
    cache.set(key, prepared);
    return prepared;
  };
  const classifierOf = (name: string): Classifier => findByName("classifier", name, registry.classifiers);

  const handlers: { [Kind in keyof Tasks]: (input: Tasks[Kind]["input"]) => Promise<Tasks[Kind]["output"]> } = {
    async validate(input) {
      const stage = `fold-${input.held.fold}`;
      return validateAll(
        classifierOf(input.classifier),
        prepare(input, stage, input.held),
        input.candidates,
        () => new Random(input.seed, stage, "fit"),
      );
    },
    async refit(input) {
      const { description, seed } = input;
      const classifier = classifierOf(input.classifier);
      const { scaling, training } = prepare(input, "refit");
      const model = await classifier.fit(
        training,
        validate(classifier.params, description.params, classifier.name),
        new Random(seed, "refit", "fit"),
      );
      const { name, implementation } = classifier;
      const real = applyScaling(scaling, sharedOf(input.data) as Examples);
      const count = Math.min(real.rows, model.structure ? BACKGROUND_ROWS.exact : BACKGROUND_ROWS.sampled);
      const drawn = new Random(seed, "background").shuffle(range(real.rows), count).subarray(0, count);
      // A model that reads earlier cycles cannot be explained unless it says how many.
      const background =
        classifier.sequential && !model.window ? undefined : selectWindows(real, drawn, model.window ?? 1);
      return disposing(model, async () => ({
        modelFile: encodeModelFile({
          classifier: name,
          implementation,
          ...description,
          scaling,
          background,
          model: model.save(),
        }),
        onnx: model.toOnnx?.(description.inputs, scaling),
      }));
    },
    async explain({ data, rows, modelFile }) {
      const model = await loadModelFile(modelFile, registry.classifiers);
      return disposing(model, async () => model.explain?.(sharedOf(data) as Inputs, rows));
    },
    async score({ data, modelFile }) {
      const model = await loadModelFile(modelFile, registry.classifiers);
      const rows = sharedOf(data) as Inputs;
      return checkScores(await disposing(model, () => model.score(rows)), rows);
    },
  };

  return async ({ kind, input }) => {
    const start = performance.now();
    const output = await handlers[kind](input);
    return { output, seconds: (performance.now() - start) / 1000 };
  };
}

async function validateAll(
  classifier: Classifier,
  { training, held }: Prepared,
  candidates: readonly Candidate[],
  random: () => Random,
): Promise<Validation[]> {
  // If the shared fit fails, separate ones tell which candidates are to blame.
  const paramsOf = (candidate: Candidate): unknown => validate(classifier.params, candidate, classifier.name);
  const scoreTogether = async (): Promise<Float64Array[] | undefined> =>
    classifier.scoreMany?.(training, held, candidates.map(paramsOf), random());
  const shared = await scoreTogether().catch(() => undefined);
  const validations: Validation[] = [];
  for (const [index, candidate] of candidates.entries()) {
    const scoreAlone = async (): Promise<Float64Array> => {
      const model = await classifier.fit(training, paramsOf(candidate), random());
      return disposing(model, () => model.score(held));
    };
    try {
      validations.push(checkScores(shared?.[index] ?? (await scoreAlone()), held));
    } catch (error) {
      validations.push({ error: messageOf(error) });
    }
  }
  return validations;
}

async function disposing<Result>(model: Model, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } finally {
    model.dispose();
  }
}

function checkScores(scores: Float64Array, { rows }: Inputs): Float64Array {
  if (scores.length === rows && scores.every(Number.isFinite)) return scores;
  throw new Error("The model did not give a finite score for every row.");
}
