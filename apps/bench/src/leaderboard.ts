import { join } from "node:path";
import { readStudies, writeLeaderboard } from "@pdmbench/report";
import { resultFolders } from "@pdmbench/results";
import { studyFiles } from "@pdmbench/suites";

export async function leaderboard(
  runs: readonly string[],
  { study = [], out }: { study?: readonly string[]; out: string },
): Promise<void> {
  const studies = await readStudies([...studyFiles(), ...study]);
  const leftOff = await writeLeaderboard(runs.length > 0 ? runs : resultFolders(), studies, out);
  for (const { run, reason } of leftOff) console.error(`Left off: ${run}. ${reason}`);
  console.log(join(out, "leaderboard.html"));
}
