import { realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { writeCsv, writeJson } from "@pdmbench/run-folder";
import { writeFile } from "atomically";
import { documentMarkdown } from "../formats/markdown.js";
import { leaderboardDocument } from "./document.js";
import { type Entry, type LeftOff, measuredEntries, reportedEntries } from "./entries.js";
import { rankEntries } from "./rank.js";
import { type PublishedStudy, shownMetrics } from "./studies.js";

const columns = [
  ...[
    "dataset",
    "horizon",
    "split",
    "share",
    "scored",
    "ranked_by",
    "rank",
    "source",
    "study",
    "model",
    "variant",
    "runs",
  ],
  ...shownMetrics,
  ...["f1_low", "f1_high", "inputs", "implementation", "reason", "notes", "url"],
];

/** Writes `leaderboard.html`, `.md`, `.csv` and `.json` in `out`. Returns the runs that it left off, with why. */
export async function writeLeaderboard(
  runs: readonly string[],
  studies: readonly PublishedStudy[],
  out: string,
): Promise<LeftOff[]> {
  const folders = new Map(
    await Promise.all(runs.map(async (run) => [await realpath(run).catch(() => run), run] as const)),
  );
  const measured = await Promise.all([...folders].map(([real, run]) => measuredEntries(run, basename(real))));
  const leftOff = measured.flatMap((run) => run.leftOff);
  const standings = rankEntries([...measured.flatMap(({ entries }) => entries), ...studies.flatMap(reportedEntries)]);
  const document = leaderboardDocument(standings, leftOff, studies);
  const flat = (entry: Entry): object => ({
    ...entry,
    ...entry.setting,
    ...entry.figures,
    notes: entry.notes.join(" "),
  });
  const rows = [
    ...standings.rankings.flatMap(({ metric, rows: ranked }) =>
      ranked.map((row) => ({ ...flat(row), ranked_by: metric })),
    ),
    ...standings.apart.map(flat),
  ];
  const { pageHtml } = await import("../formats/page.js");
  await writeFile(join(out, "leaderboard.html"), pageHtml(document));
  await writeFile(join(out, "leaderboard.md"), documentMarkdown(document));
  await writeCsv(join(out, "leaderboard.csv"), columns, rows);
  await writeJson(join(out, "leaderboard.json"), {
    ...standings,
    leftOff,
    studies: studies.map(({ name, citation, url }) => ({ name, citation, url })),
  });
  return leftOff;
}
