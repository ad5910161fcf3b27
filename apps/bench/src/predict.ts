import { InputError } from "@pdmbench/core";
import { type ReadOptions, readReadings, readTextFile } from "@pdmbench/data";
import { loadModelFile, type Prediction, type PredictOptions, predict, type StoredModel } from "@pdmbench/study";
import { loadPlugins } from "./plugins.js";
import { importedNetwork } from "./registry.js";

export interface PredictFileOptions extends PredictOptions, Pick<ReadOptions, "unit" | "cycle" | "missing"> {
  /** What the model's classifier comes from, if it is not built in. */
  readonly plugin?: readonly string[];
}

/** Opens a run's `.pdm` file. */
export async function openModel(path: string, plugins?: readonly string[]): Promise<StoredModel> {
  const [{ bytes }, { registry }] = [await readTextFile(path), await loadPlugins(plugins)];
  return loadModelFile(bytes, [...registry.classifiers, importedNetwork]).catch((error: unknown) => {
    const advice = /^Unknown classifier/.test((error as Error).message) ? " If it is a plug-in's, pass --plugin." : "";
    throw new InputError(`${path}: ${(error as Error).message}${advice}`);
  });
}

/** What `pdmbench predict` prints. */
export async function predictFile(
  modelPath: string,
  path: string,
  options: PredictFileOptions = {},
): Promise<{ rows: Prediction[]; warnings: string[] }> {
  const model = await openModel(modelPath, options.plugin);
  try {
    const readings = await readReadings(await readTextFile(path), {
      ...options,
      inputs: model.inputs,
      needsLabels: false,
    });
    const { rows, warnings } = await predict(model, readings, options);
    return { rows, warnings: [...readings.notes, ...warnings] };
  } finally {
    model.dispose();
  }
}
