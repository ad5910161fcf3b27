import { alignColumns, type Dimension } from "@pdmbench/core";
import { suites } from "@pdmbench/suites";
import { datasets } from "./datasets.js";
import { loadPlugins } from "./plugins.js";
import { notices } from "./registry.js";

function describeDimension([name, dimension]: [string, Dimension]): string {
  return "low" in dimension
    ? `${name} ${dimension.low} to ${dimension.high}${dimension.log ? " (log)" : ""}`
    : `${name} in ${JSON.stringify(dimension)}`;
}

export async function list(options: { readonly plugin?: readonly string[] }): Promise<void> {
  const { registry } = await loadPlugins(options.plugin);
  const defaults = (schema: { safeParse(value: unknown): { data?: unknown } }): string =>
    Object.entries(schema.safeParse({}).data ?? {})
      .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
      .join(" ");
  const sections = {
    Suites: suites.map(({ name, description = "" }) => [name, description]),
    Datasets: datasets.map(({ name, description }) => [name, description]),
    Classifiers: registry.classifiers.flatMap(({ name, implementation, params, space }) => [
      [name, implementation],
      ["", defaults(params)],
      ["", `searches ${Object.entries(space).map(describeDimension).join(", ")}`],
    ]),
    Optimizers: registry.optimizers.map(({ name, options }) => [name, defaults(options)]),
    Resamplers: registry.resamplers.map(({ name, options }) => [name, defaults(options)]),
  };
  const blocks = Object.entries(sections).map(
    ([title, rows]) => `${title}\n${alignColumns(rows.map((row) => ["", ...row]))}`,
  );
  console.log([...blocks, ...notices(registry.classifiers)].join("\n\n"));
}
