import { mkdir, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { groupBy, sum } from "@pdmbench/core";
import { fetchNasa } from "@pdmbench/data";
import { alignColumns } from "@pdmbench/report";
import { readSummary } from "@pdmbench/run-folder";
import { program } from "commander";
import { agreement, parsePeerRows } from "./agreement.js";
import { bench, benchmarksPath, type Measured, machine, measure } from "./processes.js";

const options = program
  .name("pnpm speed")
  .description(
    "Times all13 on the Python stack and then on pdmbench, on the same folds and cores. Use an idle machine.",
  )
  .requiredOption("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .option("--dataset <subset>", "FD001 to FD004", "FD001")
  .option("--models <names>", "only these models")
  .option("--out <folder>", "where both sides' output goes", "runs/speed")
  .parse()
  .opts();

const { dataset, models, out } = options;
const folds = join(out, `folds-${dataset}.csv`);
const run = join(out, `pdmbench-${dataset}`);
await mkdir(out, { recursive: true });
await rm(run, { recursive: true, force: true });
process.env.CMAPSS_DIR ||= await fetchNasa();

async function python(names: string | undefined): Promise<Measured> {
  console.error(`Python: ${names ?? "all13"} on ${dataset}`);
  return measure(options.python, [benchmarksPath("peers/all13.py"), dataset, ...(names ? [names] : [])], {
    OMP_NUM_THREADS: "1",
    FOLDS_OUT: folds,
  });
}

const theirs = await python(models);
await writeFile(join(out, `all13-${dataset}.csv`), theirs.output);
const ours = await bench({ suite: "all13", dataset, models, folds, "no-explain": true, out: run });

const peer = parsePeerRows(theirs.output);
const summary = (await readSummary(run)).filter(({ scope }) => scope === "all-cycles");
const cores = availableParallelism();
const secondsOf = (rows: readonly { seconds: number }[]): number => sum(rows.map(({ seconds }) => seconds));
// Our models share the cores throughout, so a model's time is its workers' time over the number of workers.
const share = (model: string): number => secondsOf(summary.filter((row) => row.model === model)) / cores;
const byModel = groupBy(peer, ({ model }) => model);
const times = [...byModel].map(([model, rows]): [string, number, number] => [model, secondsOf(rows), share(model)]);
times.push(["whole command", theirs.seconds, ours.seconds]);

const slow = byModel.get("gradient-boosting");
if (slow) {
  const own = share("gradient-boosting");
  const histogram = secondsOf(parsePeerRows((await python("hist-gradient-boosting")).output));
  times.push(["whole command, less gradient-boosting", theirs.seconds - secondsOf(slow), ours.seconds - own]);
  times.push(["gradient-boosting against HistGradientBoosting", histogram, own]);
}

const rows = times.map(([work, other, own]) => [
  work,
  other.toFixed(1),
  own.toFixed(2),
  `${(other / own).toFixed(1)}x`,
]);
const gigabytes = ({ peakBytes }: Measured): string => `${(peakBytes / 1e9).toFixed(2)} GB`;
const { table, outside } = agreement(peer, summary);
const report = [
  `all13 on ${dataset}: ${machine()}`,
  alignColumns([["Work", "Python (s)", "pdmbench (s)", "Ratio"], ...rows], "lrrr"),
  `Peak memory of all processes: Python ${gigabytes(theirs)}, pdmbench ${gigabytes(ours)}`,
  table,
].join("\n\n");
await writeFile(join(out, `speed-${dataset}.txt`), `${report}\n`);
console.log(report);
if (outside.length > 0) process.exitCode = 1;
