import { mkdir } from "node:fs/promises";
import { fetchNasa } from "@pdmbench/data";
import { program } from "commander";
import { timeAll13 } from "./all13.js";
import { type Comparison, type Setup, storeComparisons } from "./comparisons.js";
import { timeApi } from "./features/api.js";
import { timeCommands } from "./features/commands.js";
import { makeTable } from "./features/tables.js";
import { timeHelp } from "./help.js";
import { machine } from "./processes.js";
import { publish, ratioTable } from "./ratio-table.js";
import { timeSearch } from "./search.js";

const { only, tables, ...options } = program
  .name("pnpm speed")
  .description(
    "Times each feature beside its fastest peer, one after the other, and checks that they agree. Use an idle machine.",
  )
  .requiredOption("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .option("--intelex <program>", "a Python with scikit-learn-intelex, as a second peer of the SVM")
  .option("--only <pattern>", 'only the timings that match, which are named like "lstm API FD001"', "")
  .option("--tables <names>", "small is 1,000 rows of FD001, and wide is simulated", "small,FD001,FD004,wide")
  .option("--reuse", "takes Python's all13 from an earlier run in --out, where there is one")
  .option("--publish", "also writes the timings in --out to benchmarks/results and docs/speed.md")
  .option("--out <folder>", "where both sides' output goes, and where the timings accumulate", "runs/speed")
  .parse()
  .opts<Omit<Setup, "wants"> & { only: string; tables: string; publish?: boolean }>();

const setup: Setup = { ...options, wants: (...name) => new RegExp(only).test(name.join(" ")) };
process.env.CMAPSS_DIR ||= await fetchNasa();
await mkdir(setup.out, { recursive: true });

async function* timeEverything(): AsyncGenerator<Comparison> {
  for (const subset of ["FD001", "FD002"]) yield* timeAll13(setup, subset);
  yield* timeSearch(setup);
  for (const name of tables.split(",")) {
    const table = await makeTable(name, setup.out);
    yield* timeApi(setup, table);
    yield* timeCommands(setup, table);
  }
  yield* timeHelp(setup);
}

for await (const comparison of timeEverything()) {
  const { work, through, table, peer, theirs, ours, agrees } = comparison;
  const times = `${peer} ${theirs.toPrecision(3)} s, pdmbench ${ours.toPrecision(3)} s, ${(theirs / ours).toFixed(2)}x`;
  console.error(`${work} ${through} ${table}: ${times}${agrees ? "" : ". THE ANSWERS DIFFER."}`);
  if (!agrees) process.exitCode = 1;
  await storeComparisons(setup.out, [comparison]);
}
const all = await storeComparisons(setup.out, []);
console.log(`${machine()}\n\n${ratioTable(all)}`);
if (options.publish) await publish(setup.out, all);
