import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sum } from "@pdmbench/core";
import { fetchNasa } from "@pdmbench/data";
import { alignColumns } from "@pdmbench/report";
import { program } from "commander";
import { benchmarksPath, machine, measure } from "../processes.js";
import { cases } from "./cases.js";
import { makeTable } from "./tables.js";

const options = program
  .name("pnpm speed:features")
  .description(
    "Times each feature through the package API beside its fastest peer, on one thread, and checks that they agree.",
  )
  .requiredOption("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .option("--intelex <program>", "a Python with scikit-learn-intelex, as a second peer of the SVM")
  .option("--tables <names>", "small is 1,000 rows of FD001, and wide is simulated", "small,FD001,FD004,wide")
  .option("--only <pattern>", "only the cases whose names match", "")
  .option("--out <folder>", "where the tables go", "runs/speed/features")
  .parse()
  .opts();

interface Timing {
  readonly name: string;
  readonly peer: string;
  readonly seconds: number;
}

async function timePeers(python: string, folder: string, names: readonly string[], env = {}): Promise<Timing[]> {
  if (names.length === 0) return [];
  const { output } = await measure(python, [benchmarksPath("peers/features.py"), folder, ...names], {
    OMP_NUM_THREADS: "1",
    ...env,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

process.env.CMAPSS_DIR ||= await fetchNasa();
const names = Object.keys(cases).filter((name) => name.match(options.only));
const rows: string[][] = [];
for (const size of options.tables.split(",")) {
  const table = await makeTable(size, join(options.out, size));
  const ours = [];
  for (const name of names) {
    const work = await cases[name].prepare(table);
    const seconds: number[] = [];
    let answer: Awaited<ReturnType<typeof work>>;
    do {
      const start = performance.now();
      answer = await work();
      seconds.push((performance.now() - start) / 1000);
    } while (seconds.length < 7 && sum(seconds) < 2);
    ours.push({ name, seconds: Math.min(...seconds), answer: await answer() });
  }
  const theirs = [
    ...(await timePeers(options.python, table.folder, names)),
    ...(await timePeers(
      options.intelex,
      table.folder,
      names.filter((name) => options.intelex && name.startsWith("svm-")),
      { INTELEX: "1" },
    )),
  ];
  for (const { name, seconds, answer } of ours) {
    const fastest = theirs.filter((timing) => timing.name === name).reduce((a, b) => (b.seconds < a.seconds ? b : a));
    const bytes = new Uint8Array(await readFile(join(table.folder, `${name}.${fastest.peer}.answer`)));
    const { reach, agreement } = cases[name];
    const gap = agreement.gap(answer, new Float64Array(bytes.buffer), table);
    const ratio = fastest.seconds / seconds;
    if (!(gap <= agreement.allowed)) process.exitCode = 1;
    const times = [fastest.seconds, seconds].map((time) => (1000 * time).toFixed(1));
    rows.push([
      name,
      size,
      fastest.peer,
      ...times,
      `${ratio.toFixed(1)}x`,
      `${reach}x`,
      ratio < reach ? "SHORT" : "",
      gap.toExponential(0),
      gap <= agreement.allowed ? "yes" : "NO",
    ]);
  }
}
const header = ["Case", "Table", "Fastest peer", "Peer (ms)", "pdmbench (ms)", "Ratio", "Reach", "", "Gap", "Agrees"];
console.log(
  `${machine()}\n\n${alignColumns([header, ...rows.sort((a, b) => names.indexOf(a[0]) - names.indexOf(b[0]))], "lllrrrrlrl")}`,
);
