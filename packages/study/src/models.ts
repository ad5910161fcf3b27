import { findByName, InputError, validate } from "@pdmbench/core";
import { BASELINE, pathName } from "@pdmbench/run-folder";
import type { Outsider } from "./outsiders.js";
import type { Registry } from "./registry.js";
import type { Suite } from "./suite.js";
import { modelSchema } from "./suite-schema.js";

export type ModelEntry = Suite["models"][number];

/**
 * The models to train, in the suite's order. A name may also be an outsider's, which needs no training, or that of a
 * registered classifier which the suite lacks, and which then runs with its defaults.
 */
export function selectModels(
  suite: Suite,
  names: readonly string[] | undefined,
  { classifiers }: Registry,
  outsiders: readonly Outsider[],
): ModelEntry[] {
  const stem = ({ name }: { name: string }): string => pathName(name).toLowerCase();
  const others = classifiers
    .filter((classifier) => !suite.models.some((entry) => stem(entry) === stem(classifier)))
    .map(({ name }) => validate(modelSchema, { name }, "A classifier"));
  const taken = [{ name: BASELINE.model }, ...suite.models, ...others].map(stem);
  for (const outsider of outsiders) {
    const { name } = validate(modelSchema, { name: outsider.name }, `Model ${JSON.stringify(outsider.name)}`);
    if (taken.includes(stem(outsider)))
      throw new InputError(`The model name "${name}" is taken. Give yours another, such as "my-${name}".`);
    taken.push(stem(outsider));
  }
  if (!names) return suite.models;
  const known = [...suite.models, ...others];
  const chosen = names.map((name) => findByName<{ name: string }>("model", name, [...known, ...outsiders]));
  return known.filter((entry) => entry.baseline || chosen.includes(entry));
}
