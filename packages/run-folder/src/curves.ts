import { join } from "node:path";
import { groupBy, mean } from "@pdmbench/core";
import { z } from "zod";
import type { FinishedArm } from "./arms.js";
import { readCsv, writeCsv } from "./files.js";

const curveRow = z.object({
  dataset: z.string(),
  model: z.string(),
  variant: z.string(),
  trials: z.coerce.number(),
  seeds: z.coerce.number(),
  best: z.coerce.number(),
  low: z.coerce.number(),
  high: z.coerce.number(),
});

export type CurveRow = z.output<typeof curveRow>;

/** For each arm, the best CV score after so many trials: its mean over the seeds, and their least and greatest. */
export function writeCurves(folder: string, arms: readonly Omit<FinishedArm, "predictions">[]): Promise<void> {
  const bySeed = groupBy(arms, ({ dataset, model, variant }) => JSON.stringify([dataset, model, variant]));
  const rows = [...bySeed.values()].flatMap((seeds) => {
    const [{ dataset, model, variant }] = seeds;
    let bests = seeds.map(() => Number.NEGATIVE_INFINITY);
    return Array.from({ length: Math.max(...seeds.map(({ trials }) => trials.length)) }, (_, trial): CurveRow => {
      bests = bests.map((best, seed) => Math.max(best, seeds[seed].trials[trial]?.score ?? best));
      return {
        dataset,
        model,
        variant,
        trials: trial + 1,
        seeds: seeds.length,
        best: mean(bests),
        low: Math.min(...bests),
        high: Math.max(...bests),
      };
    }).filter(({ low }) => Number.isFinite(low));
  });
  return writeCsv(join(folder, "curves.csv"), Object.keys(curveRow.shape), rows);
}

export function readCurves(folder: string): Promise<CurveRow[]> {
  return readCsv(join(folder, "curves.csv"), curveRow);
}
