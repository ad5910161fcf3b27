import {
  type AlarmRow,
  armKeys,
  type FinishedArm,
  type Manifest,
  readArm,
  type SummaryRow,
  scopesOf,
  type TestRow,
  writeAlarms,
  writeCurves,
  writePredictions,
  writeSummary,
  writeTests,
  writeTrials,
} from "@pdmbench/run-folder";
import { alarmRow } from "./alarm-row.js";
import { keyOf } from "./arm-identity.js";
import { baselineBeside } from "./baseline.js";
import { type Contender, compareOverEngines } from "./compare-engines.js";
import { compareOverRuns } from "./compare-runs.js";
import { type Estimates, estimator, withIntervals } from "./estimates.js";
import type { Suite } from "./suite.js";
import { bestVariant } from "./variants.js";

type ArmRow = Omit<SummaryRow, "scope" | "figures" | "marks">;

/**
 * Writes the summary, the trials and the tests of every finished arm in the folder, from their predictions alone.
 * `fresh` holds, by `keyOf`, those that need not be read back.
 */
export async function writeResults(
  folder: string,
  suite: Suite,
  manifest: Manifest,
  fresh: ReadonlyMap<string, FinishedArm>,
): Promise<void> {
  const summary: SummaryRow[] = [];
  const alarms: AlarmRow[] = [];
  const tests: Partial<TestRow>[][] = [];
  const searches: Omit<FinishedArm, "predictions">[] = [];
  for (const { name: dataset, origin, isHeldOut } of manifest.datasets) {
    const runMarks = [["modified", "simulated"].includes(origin) && origin, manifest.quick && "quick"].filter(Boolean);
    for (const seed of manifest.seeds) {
      const arms: FinishedArm[] = [];
      for (const key of armKeys(manifest, dataset, seed)) {
        const arm = fresh.get(keyOf(key)) ?? (await readArm(folder, key));
        if (arm) arms.push(arm);
      }
      if (arms.length === 0) continue;

      const estimate = estimator(seed);
      /** Returns the estimates on all cycles of the test file. */
      const addRows = (arm: FinishedArm, isBestVariant: boolean): Estimates | undefined => {
        const { predictions, objective = suite.objective } = arm;
        const row = rowOf(arm, isBestVariant);
        const marks = [...runMarks, ...arm.marks].join(" ");
        const scopes = scopesOf(predictions)
          .filter(([scope]) => !((isHeldOut || suite.holdout) && scope.startsWith("last-cycle")))
          .map(([scope, part]) => ({ scope, estimates: estimate(part, objective, arm.rulCap) }));
        summary.push(
          ...scopes.map(({ scope, estimates }) => ({ ...row, scope, marks, figures: withIntervals(estimates) })),
        );
        return scopes.find(({ scope }) => scope === (suite.holdout ? "official-test" : "all-cycles"))?.estimates;
      };
      const contenders = arms.map((arm): Contender => {
        const { predictions, ...search } = arm;
        const isBestVariant = arm === bestVariant(arms.filter(({ model }) => model === arm.model));
        searches.push(search);
        return {
          ...arm,
          isBestVariant,
          estimates: addRows(arm, isBestVariant),
        };
      });
      if (suite.alarms) alarms.push(...arms.flatMap((arm) => alarmRow(suite, arm)));
      tests.push(compareOverEngines(suite, manifest.variants, contenders));

      if (suite.objective !== "failure") continue;
      const baseline = baselineBeside(arms[0]);
      await writePredictions(folder, baseline, baseline.predictions);
      addRows(baseline, false);
    }
  }
  await writeSummary(folder, summary);
  if (suite.alarms) await writeAlarms(folder, alarms);
  await writeTrials(folder, searches);
  await writeCurves(folder, searches);
  await writeTests(folder, [...tests.flat(), ...compareOverRuns(suite, manifest.variants, summary)]);
}

function rowOf(arm: Omit<FinishedArm, "predictions">, isBestVariant: boolean): ArmRow {
  const { dataset, model, variant, seed, split, implementation } = arm;
  const { tuning, fit, predict } = arm.seconds;
  const rounded = (seconds: number): number => Number(seconds.toFixed(3));
  return {
    dataset,
    model,
    variant,
    seed,
    split,
    implementation,
    params: JSON.stringify(arm.params),
    chosen: JSON.stringify(arm.chosen),
    cv_score: arm.cvScore ?? Number.NaN,
    best_variant: isBestVariant,
    trials: arm.trials.length,
    seconds: rounded(tuning + fit + predict),
    tuning_seconds: rounded(tuning),
    fit_seconds: rounded(fit),
    predict_seconds: rounded(predict),
    model_bytes: arm.modelBytes,
    threshold: arm.threshold ?? Number.NaN,
    rul_cap: arm.rulCap ?? Number.NaN,
  };
}
