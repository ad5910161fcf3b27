import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSummary } from "@pdmbench/run-folder";
import { program } from "commander";
import { agreement, parsePeerRows } from "./arm-agreement.js";
import { bench, benchmarksPath } from "./processes.js";

const options = program
  .name("pnpm parity")
  .description("Checks all13's arms, averaged over seeds, against the Python stack's scores on the same folds.")
  .option("--reference <file>", "what peers/all13.py printed", benchmarksPath("results/python/all13-FD001.csv"))
  .option("--folds <file>", "the folds behind it", benchmarksPath("results/python/folds-FD001.csv"))
  .option("--seed <n>", "the first seed", "1")
  .option("--runs <n>", "how many seeds", "3")
  .parse()
  .opts();

const peer = parsePeerRows(await readFile(options.reference, "utf8"));
const out = await mkdtemp(join(tmpdir(), "pdmbench-parity-"));
try {
  const models = [...new Set(peer.map(({ model }) => model))].join();
  await bench({
    "no-explain": true,
    suite: "all13",
    dataset: peer[0].dataset,
    models,
    folds: options.folds,
    seed: options.seed,
    runs: options.runs,
    out,
  });
  const { table, outside } = agreement(peer, await readSummary(out));
  console.log(`${table}\n\n${peer.length - outside.length} of ${peer.length} arms agree.`);
  if (outside.length > 0) process.exitCode = 1;
} finally {
  await rm(out, { recursive: true });
}
