import { alignColumns } from "@pdmbench/report";
import { suites } from "@pdmbench/suites";
import { datasets } from "./datasets.js";
import { notices, registry } from "./registry.js";

export function list(): void {
  const defaults = (schema: { parse(value: unknown): unknown }): string =>
    Object.entries(schema.parse({}) as object)
      .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
      .join(" ");
  const sections = {
    Suites: suites.map(({ name, description = "" }) => [name, description]),
    Datasets: datasets.map(({ name, description }) => [name, description]),
    Classifiers: registry.classifiers.flatMap(({ name, implementation, params }) => [
      [name, implementation],
      ["", defaults(params)],
    ]),
    Optimizers: registry.optimizers.map(({ name, options }) => [name, defaults(options)]),
    Resamplers: registry.resamplers.map(({ name, options }) => [name, defaults(options)]),
  };
  const blocks = Object.entries(sections).map(
    ([title, rows]) => `${title}\n${alignColumns(rows.map((row) => ["", ...row]))}`,
  );
  console.log([...blocks, ...notices(registry.classifiers)].join("\n\n"));
}
