import { type Classifier, findByName, type Inputs, Random, validate } from "@pdmbench/core";
import type { Fleet } from "@pdmbench/data";
import { type Envelope, envelopeOf } from "./envelope.js";
import { drawBackground } from "./explainer.js";
import { encodeModelFile, loadModelFile } from "./model-file.js";
import { preparer } from "./prepare.js";
import type { Registry } from "./registry.js";
import type { Outcome, Shared, Task, Tasks, Training } from "./tasks.js";
import { checkScores, disposing, validateAll } from "./validation.js";

export type RunTask = <Kind extends keyof Tasks>(task: Task<Kind>) => Promise<Outcome<Kind>>;

/** Returns what runs tasks in this process. */
export function taskRunner(registry: Registry, sharedOf: (name: string) => Shared): RunTask {
  const prepare = preparer(registry, sharedOf);
  const classifierOf = (name: string): Classifier => findByName("classifier", name, registry.classifiers);
  const randomOf = ({ seed, member }: Training, stage: string): Random =>
    new Random(seed, stage, "fit", ...(member === undefined ? [] : [member]));
  // Every model that is refitted on some rows has the same envelope.
  const envelopes = new Map<string, Envelope>();

  const handlers: { [Kind in keyof Tasks]: (input: Tasks[Kind]["input"]) => Promise<Tasks[Kind]["output"]> } = {
    async validate(input) {
      const stage = `fold-${input.held.fold}`;
      return validateAll(classifierOf(input.classifier), prepare(input, stage, input.held), input.candidates, () =>
        randomOf(input, stage),
      );
    },
    async refit(input) {
      const { data, description, seed } = input;
      const classifier = classifierOf(input.classifier);
      const { name, implementation } = classifier;
      const { transform, training } = prepare(input, "refit");
      const model = await classifier.fit(
        training,
        validate(classifier.params, description.params, name),
        randomOf(input, "refit"),
      );
      const raw = sharedOf(data) as Fleet;
      const envelope = envelopes.get(data) ?? envelopeOf(raw, raw.names, transform.features?.regimes);
      envelopes.set(data, envelope);
      // A model that reads earlier cycles cannot be explained unless it says how many.
      const background =
        classifier.sequential && !model.window ? undefined : drawBackground(transform, model, raw, seed);
      return disposing(model, async () => ({
        modelFile: encodeModelFile({
          classifier: name,
          implementation,
          ...description,
          envelope,
          ...transform,
          background,
          model: model.save(),
        }),
        onnx: transform.features ? undefined : model.toOnnx?.(description.inputs, transform.scaling),
      }));
    },
    async explain({ data, rows, modelFile }) {
      const model = await loadModelFile(modelFile, registry.classifiers);
      return disposing(model, async () => model.explain?.(sharedOf(data) as Inputs, rows));
    },
    async score({ data, modelFile }) {
      const model = await loadModelFile(modelFile, registry.classifiers);
      const rows = sharedOf(data) as Inputs;
      return disposing(model, async () => ({
        score: checkScores(await model.score(rows), rows),
        rul: await model.estimateRul?.(rows),
      }));
    },
  };

  return async ({ kind, input }) => {
    const start = performance.now();
    const output = await handlers[kind](input);
    return { output, seconds: (performance.now() - start) / 1000 };
  };
}
