import {
  type ArmKey,
  armKeys,
  BASELINE,
  type FinishedArm,
  type Manifest,
  readArm,
  type SummaryRow,
  scopesOf,
  type TestRow,
  writeCurves,
  writePredictions,
  writeSummary,
  writeTests,
  writeTrials,
} from "@pdmbench/run-folder";
import { type Contender, compareOverEngines } from "./compare-engines.js";
import { compareOverRuns } from "./compare-runs.js";
import { type Estimates, estimator, withIntervals } from "./estimates.js";
import { withScores } from "./scoring.js";
import type { Suite } from "./suite.js";

export function keyOf({ dataset, model, variant, seed }: ArmKey): string {
  return JSON.stringify([dataset, model, variant, seed]);
}

/** The one with the best CV score, or the first of those. */
export function bestVariant<Arm extends { cvScore?: number }>(arms: readonly Arm[]): Arm {
  return arms.reduce((a, b) => (Number(b.cvScore) > Number(a.cvScore) ? b : a));
}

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
  const tests: Partial<TestRow>[][] = [];
  const searches: Omit<FinishedArm, "predictions">[] = [];
  for (const { name: dataset, origin } of manifest.datasets) {
    const runMarks = [origin !== "nasa" && origin, manifest.quick && "quick"].filter(Boolean);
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
        const scopes = scopesOf(predictions).map(([scope, part]) => ({ scope, estimates: estimate(part, objective) }));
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
      tests.push(compareOverEngines(suite, manifest.variants, contenders));

      if (suite.objective !== "failure") continue;
      const baseline = baselineBeside(arms[0]);
      await writePredictions(folder, baseline, baseline.predictions);
      addRows(baseline, false);
    }
  }
  await writeSummary(folder, summary);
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
  };
}

/** The arm that never raises an alarm, on this one's test rows. */
function baselineBeside(arm: FinishedArm): FinishedArm {
  const { test, officialTest } = arm.predictions;
  const neverFlags = (part: typeof test): typeof test =>
    part && withScores(part, new Float64Array(part.unit.length), "failure", 0);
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
    predictions: { folds: [], test: neverFlags(test), officialTest: neverFlags(officialTest) },
  };
}
