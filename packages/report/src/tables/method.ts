import { groupBy } from "@pdmbench/core";
import { armName, BASELINE, isFromNasa } from "@pdmbench/run-folder";
import { join } from "shlex";
import type { Block } from "../blocks.js";
import { labelOf } from "../figures.js";
import { count } from "../prose.js";
import { questionOf, type Run } from "../run.js";

/** What someone would need to repeat the run. */
export function methodBlocks({ manifest, summary }: Run): Block[] {
  const { suite, datasets, variants, seeds, runs } = manifest;
  const { machine, versions } = runs[runs.length - 1];
  const commands = runs
    .filter(({ command }) => command.length > 0)
    .map(({ command }) => join(["pdmbench", ...command]));
  const protocol = [
    ["Suite", [suite.name, suite.description].filter(Boolean).join(": ")],
    ["Question", questionOf(manifest)],
    ...datasets.map(({ name, inputs = [] }) => [`Inputs of ${name}`, inputs.join(", ")]),
    ["Scaling", `${suite.scaler}, fitted on the training rows of each fold`],
    ["Search", `The best mean ${labelOf(suite.metric)} over ${suite.folds} folds, refitted on all training rows`],
    [
      "Variants",
      variants
        .map(({ name, optimizer, budget }) => `${name} (${optimizer}${budget ? `, up to ${budget} trials` : ""})`)
        .join(", "),
    ],
    ["Seeds", seeds.join(", ")],
    ["Intervals", "95% percentile intervals from 2,000 resamples of whole engines"],
    ["Machine", `${machine.cores} cores of ${machine.cpu}, ${machine.platform}`],
  ];
  const files = datasets.flatMap((dataset) =>
    (["train", "test"] as const).flatMap((name) => {
      const part = dataset[name];
      return part
        ? [
            [
              dataset.name,
              dataset.origin,
              name,
              count(part.engines),
              count(part.rows),
              count(part.failures),
              part.sha256,
            ],
          ]
        : [];
    }),
  );
  const arms = [
    ...groupBy(
      summary.filter(({ model }) => model !== BASELINE.model),
      (row) => row.dataset + armName(row),
    ).values(),
  ];
  const credit =
    "A. Saxena and K. Goebel (2008), Turbofan Engine Degradation Simulation Data Set, NASA Prognostics Data Repository, NASA Ames Research Center.";
  return [
    ...(commands.length > 0 ? [{ title: "To repeat it", code: [...new Set(commands)].join("\n") }] : []),
    { title: "Protocol", table: { name: "protocol", header: ["Part", "Choice"], rows: protocol, alignment: "l" } },
    {
      title: "Data",
      table: {
        name: "data",
        header: ["Dataset", "Origin", "Part", "Engines", "Cycles", "Failure cycles", "SHA-256 of its numbers"],
        rows: files,
        alignment: "lllrrrl",
      },
      notes: datasets.some(isFromNasa) ? [credit] : datasets.flatMap(({ notes }) => notes),
    },
    {
      title: "Implementations and chosen parameters",
      table: {
        name: "implementations",
        header: ["Dataset", "Model", "Variant", "Seed", "Implementation", "Parameters"],
        rows: arms.map(([row]) => [
          row.dataset,
          row.model,
          row.variant,
          String(row.seed),
          row.implementation,
          row.params.replaceAll(",", ", "),
        ]),
        alignment: "lllrl",
      },
      isFolded: true,
    },
    {
      title: "Versions",
      table: { name: "versions", header: ["Package", "Version"], rows: Object.entries(versions), alignment: "l" },
      isFolded: true,
    },
  ];
}
