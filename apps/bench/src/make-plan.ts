import { InputError } from "@pdmbench/core";
import { readFolds, readTextFile } from "@pdmbench/data";
import { type Plan, planStudy, type Registry } from "@pdmbench/study";
import { type DataOptions, datasetNames, loadDataset, ownDataset } from "./datasets.js";
import { loadOutsiders, type NamedFile } from "./outsiders.js";
import { loadSuite } from "./suite-file.js";

export interface StudyOptions extends DataOptions {
  readonly suite: string;
  readonly dataset?: readonly string[];
  readonly models?: readonly string[];
  readonly variants?: readonly string[];
  readonly optimizer?: readonly string[];
  readonly budget?: number;
  readonly onnx?: readonly NamedFile[];
  readonly predictions?: readonly NamedFile[];
  readonly folds?: string;
  readonly seed?: number;
  readonly runs?: number;
  readonly horizon?: number;
  readonly costMiss?: number;
  readonly costAlarm?: number;
  readonly quick?: boolean;
}

/** The suite as the command line changes it, on its data. */
export async function makePlan(options: StudyOptions, registry: Registry): Promise<Plan> {
  const written = await loadSuite(options.suite);
  const { seed = written.seed, horizon = written.horizon, dataset = written.datasets } = options;
  const { costMiss: miss = written.costs?.miss, costAlarm: alarm = written.costs?.alarm } = options;
  if ((miss === undefined) !== (alarm === undefined))
    throw new InputError("Give both --cost-miss and --cost-alarm, in the same currency.");
  const own = await ownDataset(options, horizon);
  return planStudy(
    {
      ...written,
      seed,
      horizon,
      costs: miss && alarm ? { miss, alarm } : undefined,
      datasets: own ? [own.name] : datasetNames(dataset),
    },
    {
      registry,
      models: options.models,
      variants: options.variants,
      optimizers: options.optimizer,
      budget: options.budget,
      runs: options.runs,
      quick: options.quick,
      folds: options.folds === undefined ? undefined : readFolds(await readTextFile(options.folds)),
      outsiders: await loadOutsiders(options.onnx, options.predictions),
      loadDataset: async (name) => own ?? loadDataset(name, options),
    },
  );
}
