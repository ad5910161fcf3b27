import { choices, overProblems, overSeeds, rankings, verdicts } from "./findings.js";
import { blockText } from "./formats/text.js";
import { byDataset, describeDataset, QUICK_WARNING, questionOf, readRun } from "./run.js";
import { reportedTables } from "./tables/reported.js";

/** A run's folder as tables and verdicts: each dataset in turn, then what compares across them. */
export async function terminalReport(folder: string): Promise<string> {
  const run = await readRun(folder);
  const { manifest } = run;
  const isAcrossProblems = manifest.suite.comparisons.some(({ over }) => over === "problems");
  const hasSpaces = manifest.variants.some(({ searches }) => searches === "space");
  const sections = byDataset(run).flatMap((part) => {
    const seeds = [...new Set(part.summary.map(({ seed }) => seed))];
    const heading = [
      `${manifest.suite.name}: ${questionOf(manifest)}, ${seeds.length > 1 ? "mean of seeds" : "seed"} ${seeds.join(", ")}`,
      describeDataset(part.dataset),
      ...(manifest.quick ? [QUICK_WARNING] : []),
    ];
    const blocks = [
      ...rankings(part),
      ...(hasSpaces && !isAcrossProblems ? choices(part) : []),
      ...reportedTables(manifest, part.dataset, part.summary),
      ...(isAcrossProblems ? [] : verdicts(part)),
      ...overSeeds(part),
    ];
    return [heading.join("\n"), ...blocks.map(blockText)];
  });
  return [...sections, ...overProblems(run).map(blockText)].join("\n\n");
}
