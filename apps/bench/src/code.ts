import { existsSync, readFileSync } from "node:fs";
import { digestOf } from "@pdmbench/core";
import type { Code, Registry } from "@pdmbench/study";
import { packageDigest } from "./code-digest.js";
import { nounOf } from "./plugin-shapes.js";
import type { Plugin } from "./plugins.js";
import { ownPackages } from "./versions.js";

// These only show results, or carry them.
const WITHOUT_EFFECT = /^@pdmbench\/(report|results|suites|queue)$/;

/** The code that tasks run, which a study and its workers must share. */
export function taskCode({ classifiers }: Registry, plugins: readonly Plugin[]): Code {
  const packages = [...ownPackages()].filter(([name]) => !WITHOUT_EFFECT.test(name) && !name.includes("optimizer-"));
  const library = process.env.XGBOOST_LIBRARY;
  const xgboost = classifiers.find(({ name }) => name === "xgboost")?.implementation;
  return {
    pdmbench: digestOf(packages.map(([, folder]) => packageDigest(folder, "dist"))),
    "classifier xgboost": digestOf([xgboost, library && existsSync(library) && readFileSync(library)]),
    ...pluginCode(plugins, (kind) => kind !== "optimizers"),
  };
}

/** Each optimizer's own, so that adding or changing one leaves the others' results as they are. */
export async function optimizerCode({ optimizers }: Registry, plugins: readonly Plugin[]): Promise<Code> {
  const code: Record<string, string> = {};
  for (const [name, folder] of ownPackages()) {
    const exported = name.includes("optimizer-") ? Object.values(await import(name)) : [];
    for (const optimizer of optimizers)
      if (exported.includes(optimizer)) code[`optimizer ${optimizer.name}`] = packageDigest(folder, "dist");
  }
  return { ...code, ...pluginCode(plugins, (kind) => kind === "optimizers") };
}

function pluginCode(plugins: readonly Plugin[], isWanted: (kind: string) => boolean): Code {
  return Object.fromEntries(
    plugins.flatMap(({ exported, digest }) =>
      exported.filter(({ kind }) => isWanted(kind)).map(({ kind, value }) => [`${nounOf(kind)} ${value.name}`, digest]),
    ),
  );
}
