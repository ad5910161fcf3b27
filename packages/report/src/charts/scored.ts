import { InputError, type Objective, sigmoid } from "@pdmbench/core";
import { type FinishedArm, type Part, readArm, type SummaryRow, scopesOf } from "@pdmbench/run-folder";
import { headlineMetric } from "../figures.js";
import type { DatasetRun } from "../run.js";
import { contenders } from "../verdict.js";

/** A model's best variant, with its scores on the rows that compare the models. */
export interface Scored {
  readonly row: SummaryRow;
  readonly arm: FinishedArm;
  readonly part: Part;
  readonly objective: Objective;
  readonly isProbability: boolean;
  /** From 0 to 1 for a classifier, with a margin squashed to that. A regressor's is its negated RUL. */
  readonly risk: Float64Array;
}

/** The first seed's models, from best to worst. */
export async function readScored({ folder, manifest: { suite }, summary, scope }: DatasetRun): Promise<Scored[]> {
  const rows = summary.filter((row) => row.scope === scope && row.seed === summary[0].seed);
  const scored: Scored[] = [];
  for (const row of contenders(rows, headlineMetric(suite.objective))) {
    const arm = await readArm(folder, row);
    const [, part] = (arm && scopesOf(arm.predictions).find(([name]) => name === scope)) ?? [];
    if (!arm || !part)
      throw new InputError(`${folder} lacks the files of ${row.model}.${row.variant}. Run its command again.`);
    const { objective = suite.objective } = arm;
    const score = new Float64Array(part.score);
    const isProbability = objective === "failure" && score.every((value) => value >= 0 && value <= 1);
    const risk = isProbability ? score : score.map(objective === "rul" ? (left) => -left : sigmoid);
    scored.push({ row, arm, part, objective, isProbability, risk });
  }
  return scored;
}
