import { type Candidate, driveSearch, type Evaluation, greatest, mean, sum } from "@pdmbench/core";
import type { Journal, Part } from "@pdmbench/run-folder";
import type { ArmContext, Learner } from "./learner.js";
import { searchScore } from "./scoring.js";
import type { Task } from "./tasks.js";

/** The workers' time: in all, and along the longest chain of tasks, which no number of workers can shorten. */
interface Time {
  all: number;
  chain: number;
}

/**
 * Drives an arm's search. Replaying the journal brings an optimizer back to where it was. Once a batch is over, one
 * entry takes the place of its tasks', and keeps out-of-fold scores only for a candidate that is the best so far.
 */
export async function searchArm(
  { suite, job: { arm, split } }: ArmContext,
  learner: Learner,
  journal: Journal,
  watch: () => ReadonlyMap<Task, number>,
): Promise<Awaited<ReturnType<typeof driveSearch<Part[]>>> & { time: Time }> {
  const time = { all: 0, chain: 0 };
  let best = Number.NEGATIVE_INFINITY;
  const evaluate = async (batch: readonly Candidate[]): Promise<Evaluation<Part[]>[]> => {
    const tasks = watch();
    const { evaluations, seconds } = await journal.remember(batch, async () => {
      const scored = (await learner.validate(batch)).map((parts) =>
        "error" in parts ? parts : { score: mean(parts.map((part) => searchScore(part, suite))), detail: parts },
      );
      const top = scored.reduce((most, each) => ("score" in each && each.score > most ? each.score : most), best);
      const winner = top > best ? scored.find((each) => "score" in each && each.score === top) : undefined;
      return {
        evaluations: scored.map((each) => (each === winner || "error" in each ? each : { ...each, detail: [] })),
        seconds: [...tasks.values()],
      };
    });
    journal.forget([...tasks.keys()]);
    for (const each of evaluations) if ("score" in each && each.score > best) best = each.score;
    time.all += sum(seconds);
    time.chain += Math.max(greatest(seconds), 0);
    return evaluations;
  };
  return { ...(await driveSearch(arm.startSearch(split.seed), evaluate, arm.variant.record.budget)), time };
}
