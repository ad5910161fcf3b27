import { groupBy } from "@pdmbench/core";
import { type DatasetRecord, readManifest, readSummary, readTests } from "@pdmbench/run-folder";
import wrap from "wrap-ansi";
import { rankingTable } from "./ranking.js";
import { verdict } from "./verdict.js";

const WIDTH = 100;

const origins: Readonly<Record<DatasetRecord["origin"], string>> = {
  nasa: "NASA's data",
  modified: "MODIFIED: not NASA's published numbers",
  simulated: "SIMULATED data, not NASA's",
};

export function describeDataset({ name, origin, train, test }: DatasetRecord): string {
  const count = (value: number): string => value.toLocaleString("en");
  return `${name} (${origins[origin]}): ${train.engines} training engines (${count(train.rows)} cycles), ${test.engines} test engines (${count(test.rows)} cycles)`;
}

/** For each dataset in a run's folder: the ranked table, and the verdict of each seed. */
export async function terminalReport(folder: string): Promise<string> {
  const [manifest, summary, tests] = await Promise.all([readManifest(folder), readSummary(folder), readTests(folder)]);
  const { name, horizon } = manifest.suite;
  const paragraphs = manifest.datasets.flatMap((dataset) => {
    const rows = summary.filter((row) => row.dataset === dataset.name);
    const seeds = groupBy(rows, ({ seed }) => seed);
    if (seeds.size === 0) return [];
    const marks = rows[0].marks ? ` [${rows[0].marks.replace(" ", ", ")}]` : "";
    const heading = [
      `${name}: failure within ${horizon} cycles, on all test cycles, ${seeds.size > 1 ? "mean of seeds" : "seed"} ${[...seeds.keys()].join(", ")}`,
      describeDataset(dataset),
      ...(manifest.quick
        ? ["QUICK run: fewer engines and the smallest searches, so these are not the study's figures"]
        : []),
    ];
    const verdicts = [...seeds].map(([seed, arms]) => {
      const findings = verdict(
        arms,
        tests.filter((row) => row.dataset === dataset.name && row.seed === seed),
        horizon,
      );
      const bullets = findings.map((finding) => `- ${wrap(finding, WIDTH - 2).replaceAll("\n", "\n  ")}`);
      return [`Verdict${seeds.size > 1 ? `, seed ${seed}` : ""}${marks}`, ...bullets].join("\n");
    });
    return [heading.join("\n"), rankingTable(rows, seeds.size > 1), ...verdicts];
  });
  return paragraphs.join("\n\n");
}
