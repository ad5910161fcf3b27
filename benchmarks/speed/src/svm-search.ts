import { rm } from "node:fs/promises";
import { join } from "node:path";
import { fetchNasa } from "@pdmbench/data";
import { program } from "commander";
import { bench, benchmarksPath, machine, measure } from "./processes.js";

const options = program
  .name("pnpm speed:search")
  .description(
    "Times one Gaussian 20 × 35 search of nlgwo, then replays its candidates in Python. Use an idle machine.",
  )
  .requiredOption("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .option("--intelex <program>", "a Python with scikit-learn-intelex, which replays the first seed too")
  .option("--seeds <list>", "one search for each", "101,102,103")
  .option("--out <folder>", "where the runs go", "runs/speed")
  .parse()
  .opts();

process.env.CMAPSS_DIR ||= await fetchNasa();
console.log(`A Gaussian 20 × 35 search on FD001: ${machine()}`);

const searches = [];
for (const seed of options.seeds.split(",")) {
  const out = join(options.out, `search-${seed}`);
  await rm(out, { recursive: true, force: true });
  searches.push({
    seed,
    out,
    ours: await bench({
      suite: "nlgwo",
      models: "svm",
      variants: "gaussian-20x35",
      runs: "1",
      "no-explain": true,
      seed,
      out,
    }),
  });
}

const replays = searches.map((search) => ({
  ...search,
  peer: "scikit-learn",
  python: options.python,
  env: { OMP_NUM_THREADS: "1" } as NodeJS.ProcessEnv,
}));
if (options.intelex)
  replays.push({
    ...searches[0],
    peer: "scikit-learn-intelex",
    python: options.intelex,
    env: { INTELEX: "1", OMP_NUM_THREADS: undefined },
  });
for (const { seed, out, ours, peer, python, env } of replays) {
  const { seconds } = await measure(
    python,
    [benchmarksPath("peers/gwo_svm.py"), "replay", join(out, "trials.csv"), seed],
    env,
  );
  const memory = `${(ours.peakBytes / 1e9).toFixed(2)} GB in all`;
  console.log(
    `seed ${seed}: ${peer} ${seconds.toFixed(0)} s, pdmbench ${ours.seconds.toFixed(1)} s (${memory}), ${(seconds / ours.seconds).toFixed(1)}x`,
  );
}
