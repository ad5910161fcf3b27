import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { InputError } from "@pdmbench/core";
import { isLeftover, type Manifest, pathName, readManifest } from "@pdmbench/run-folder";
import type { Plan } from "./plan.js";

/** Throws unless the folder is new, empty or this study's own. Returns what it holds so far, and writes nothing. */
export async function checkFolder(folder: string, plan: Plan): Promise<Manifest | undefined> {
  const refuse = (cause: string): never => {
    throw new InputError(`${cause} Choose another --out.`);
  };
  if (!existsSync(folder)) return undefined;
  if (!(await stat(folder)).isDirectory()) refuse(`${folder} is a file, not a folder.`);
  const entries = (await readdir(folder)).filter((name) => !isLeftover(name));
  if (entries.length === 0) return undefined;
  if (!entries.includes("run.json")) refuse(`${folder} holds files that are not a pdmbench run.`);
  const earlier = await readManifest(folder).catch((error: Error) => refuse(error.message));
  if (earlier.study !== plan.study) {
    const { name, horizon } = earlier.suite;
    refuse(
      `${folder} holds another study (${name}, horizon ${horizon}${earlier.quick ? ", quick" : ""}): its suite, horizon, costs, --folds, --quick or --no-test differs.`,
    );
  }
  for (const record of plan.datasets) {
    const stored = earlier.datasets.find(({ name }) => name === record.name) ?? record;
    if (
      stored.train.sha256 !== record.train.sha256 ||
      stored.test?.sha256 !== record.test?.sha256 ||
      String(stored.inputs ?? record.inputs) !== String(record.inputs)
    ) {
      refuse(`${folder} holds results on other data named ${record.name}.`);
    }
  }
  for (const { model } of [...plan.arms, ...plan.imported.map(({ finished }) => finished)]) {
    const stem = pathName(model).toLowerCase();
    const alike = earlier.addedModels.find((name) => name !== model && pathName(name).toLowerCase() === stem);
    if (alike) refuse(`${folder} holds a model "${alike}", whose files "${model}" would replace.`);
  }
  for (const variant of plan.variants) {
    const stored = earlier.variants.find(({ name }) => name === variant.name) ?? variant;
    if (stored.budget !== variant.budget)
      refuse(`${folder} holds variant ${variant.name} with another budget (${stored.budget ?? "none"}).`);
  }
  return earlier;
}
