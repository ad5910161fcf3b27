import { alarmScores } from "@pdmbench/metrics";
import { type AlarmRow, type FinishedArm, joinParts } from "@pdmbench/run-folder";
import { alarmsOfSuite, type Suite } from "./suite.js";

/** From the out-of-fold rows, since test engines seldom run to failure. */
export function alarmRow(
  suite: Suite,
  { dataset, model, variant, seed, split, predictions: { folds } }: FinishedArm,
): AlarmRow[] {
  if (folds.length === 0 || split === "rows") return [];
  const { k, n, lead } = alarmsOfSuite(suite);
  const { failures, warned, leadTime, falseAlarms, healthyCycles } = alarmScores(
    joinParts(folds),
    { k, n },
    suite.horizon,
    lead,
  );
  const counts = { failures, warned, false_alarms: falseAlarms, healthy_cycles: healthyCycles };
  const rates = {
    warned_share: warned / failures,
    lead_time: leadTime,
    false_alarms_per_1000: (1000 * falseAlarms) / healthyCycles,
  };
  const cost = suite.costs ? suite.costs.miss * (failures - warned) + suite.costs.alarm * falseAlarms : Number.NaN;
  return [{ dataset, model, variant, seed, k, n, lead, ...counts, ...rates, cost }];
}
