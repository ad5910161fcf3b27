import type { Classifier, Model } from "./contracts.js";
import type { Examples } from "./examples.js";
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
  return classifier.fit(training, validate(classifier.params, params, classifier.name), new Random(seed));
}
