import type { Classifier, Model } from "./contracts.js";
import { InputError } from "./errors.js";
import type { Examples, Objective } from "./examples.js";
import { Random } from "./random.js";
import { validate } from "./validate.js";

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
