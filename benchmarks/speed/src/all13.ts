import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { alignColumns, groupBy, sum } from "@pdmbench/core";
import { readSummary } from "@pdmbench/run-folder";
import { agreement, parsePeerRows } from "./arm-agreement.js";
import type { Comparison, Setup } from "./comparisons.js";
import { bench, type Measured, machine, runPeer } from "./processes.js";

const secondsOf = (rows: readonly { seconds: number }[]): number => sum(rows.map(({ seconds }) => seconds));
const gigabytes = ({ peakBytes }: Measured): string => `${(peakBytes / 1e9).toFixed(2)} GB`;

/** The whole study on the same folds. Each model's time and each arm's scores go to `all13-<subset>.txt`. */
export async function* timeAll13({ python, reuse, out, wants }: Setup, dataset: string): AsyncGenerator<Comparison> {
  if (!wants("all13", "command", dataset)) return;
  const [stored, folds, run] = [`all13-${dataset}.json`, `folds-${dataset}.csv`, `all13-${dataset}`].map((name) =>
    join(out, name),
  );
  if (!(reuse && existsSync(stored)))
    await writeFile(stored, JSON.stringify(await runPeer(python, ["all13.py", dataset], { FOLDS_OUT: folds })));
  const theirs: Measured = JSON.parse(await readFile(stored, "utf8"));
  const ours = await bench({ suite: "all13", dataset, folds, "no-explain": true, out: run });

  const { output, lineEnds } = theirs;
  const peer = parsePeerRows(output).map((row, at) => ({ ...row, seconds: lineEnds[at + 1] - lineEnds[at] }));
  const summary = (await readSummary(run)).filter(({ scope }) => scope === "all-cycles");
  // Our models share the cores throughout, so a model's time is its workers' time over the number of workers.
  const times = Array.from(
    groupBy(peer, ({ model }) => model),
    ([model, rows]) => ({
      work: model,
      other: secondsOf(rows),
      own: secondsOf(summary.filter((row) => row.model === model)) / availableParallelism(),
    }),
  );
  const [slow] = times.filter(({ work }) => work === "gradient-boosting");
  times.push(
    { work: "whole command", other: theirs.seconds, own: ours.seconds },
    { work: "whole command, less gradient-boosting", other: theirs.seconds - slow.other, own: ours.seconds - slow.own },
  );
  const rows = times.map(({ work, other, own }) => [
    work,
    other.toFixed(1),
    own.toFixed(2),
    `${(other / own).toFixed(1)}x`,
  ]);
  const { table, outside } = agreement(peer, summary);
  const report = [
    `all13 on ${dataset}: ${machine()}`,
    alignColumns([["Work", "Python (s)", "pdmbench (s)", "Ratio"], ...rows], "lrrr"),
    `Peak memory of all processes: Python ${gigabytes(theirs)}, pdmbench ${gigabytes(ours)}`,
    table,
  ];
  await writeFile(`${run}.txt`, `${report.join("\n\n")}\n`);
  yield {
    work: "all13",
    through: "command",
    table: dataset,
    peer: "The Python stack",
    theirs: theirs.seconds,
    ours: ours.seconds,
    reach: 7,
    agrees: outside.length === 0,
  };
}
