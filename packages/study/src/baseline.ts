import { BASELINE, type FinishedArm, type Part } from "@pdmbench/run-folder";
import { withScores } from "./scoring.js";

/** The arm that never raises an alarm, on this one's test rows. */
export function baselineBeside(arm: FinishedArm): FinishedArm {
  const { folds, test, officialTest } = arm.predictions;
  const neverFlags = ({ unit, unitNames, cycle, rul, label }: Part): Part =>
    withScores({ unit, unitNames, cycle, rul, label }, new Float64Array(unit.length), "failure", 0);
  return {
    ...arm,
    ...BASELINE,
    implementation: "baseline",
    params: {},
    chosen: {},
    cvScore: undefined,
    objective: "failure",
    marks: [],
    seconds: { tuning: 0, fit: 0, predict: 0 },
    modelBytes: 0,
    trials: [],
    threshold: undefined,
    rulCap: undefined,
    predictions: {
      folds: test || officialTest ? [] : folds.map(neverFlags),
      test: test && neverFlags(test),
      officialTest: officialTest && neverFlags(officialTest),
    },
  };
}
