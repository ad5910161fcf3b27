import { join } from "node:path";
import { maxBy, median } from "@pdmbench/core";
import { readTrials } from "@pdmbench/run-folder";
import { parsePeerRows } from "./arm-agreement.js";
import type { Comparison, Setup } from "./comparisons.js";
import { bench, runPeer } from "./processes.js";

// The solver was not tuned on it.
const SEED = "104";
// Each side draws its own folds.
const MOST_GAP = 0.01;

/** One Gaussian 20 × 35 search of nlgwo, whose candidates Python then scores again. */
export async function* timeSearch({ python, intelex, out, wants }: Setup): AsyncGenerator<Comparison> {
  if (!wants("search", "command", "FD001")) return;
  const run = join(out, "search");
  const ours = await bench({
    suite: "nlgwo",
    models: "svm",
    variants: "gaussian-20x35",
    runs: "1",
    seed: SEED,
    "no-explain": true,
    out: run,
  });
  const replay = ["gwo_svm.py", "replay", join(run, "trials.csv"), SEED];
  const peers = [{ peer: "scikit-learn", ...(await runPeer(python, replay)) }];
  if (intelex)
    peers.push({
      peer: "scikit-learn-intelex",
      ...(await runPeer(intelex, replay, { INTELEX: "1", OMP_NUM_THREADS: undefined })),
    });
  const { peer, seconds, output } = maxBy(peers, (each) => -each.seconds);
  const theirs = parsePeerRows(output);
  const gaps = (await readTrials(run)).map(({ score }, at) => Math.abs(score - theirs[at].cv_f1));
  yield {
    work: "search",
    through: "command",
    table: "FD001",
    peer,
    theirs: seconds,
    ours: ours.seconds,
    reach: 15,
    agrees: median(gaps) <= MOST_GAP,
  };
}
