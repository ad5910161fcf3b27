import type { Classifier, Model } from "./contracts.js";
import { InputError } from "./errors.js";
import { type Examples, type Inputs, type Objective, selectInputs } from "./examples.js";
import { Random } from "./random.js";
import { validate } from "./validate.js";
import { gather } from "./vector.js";

/**
 * Fits a classifier outside a study, with its defaults for the parameters not given.
 *
 * @example const model = await fit(svm, toExamples(rows, labels), { C: 10 });
 */
export async function fit<Params>(
  classifier: Classifier<Params>,
  training: Examples,
  params: Partial<NoInfer<Params>> = {},
  seed = 0,
): Promise<Model> {
  checkObjective(classifier, training.objective);
  return classifier.fit(training, validate(classifier.params, params, classifier.name), new Random(seed));
}

export function checkObjective({ name, objectives = ["failure"] }: Classifier, objective: Objective): void {
  if (!objectives.includes(objective)) throw new InputError(`${name} cannot learn the objective "${objective}".`);
}

/** These rows' log-odds where the model gives them, and otherwise their scores. */
export async function marginsOf(model: Model, inputs: Inputs, rows: Int32Array): Promise<Float64Array> {
  if (model.logOdds) return model.logOdds(inputs, rows);
  return (model.window ?? 1) > 1 ? gather(await model.score(inputs), rows) : model.score(selectInputs(inputs, rows));
}
