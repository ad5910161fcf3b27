import { metricNames } from "@pdmbench/metrics";
import {
  type ArmKey,
  BASELINE,
  type FinishedArm,
  type Manifest,
  readArm,
  type SummaryRow,
  type TestRow,
  writePredictions,
  writeSummary,
  writeTests,
  writeTrials,
} from "@pdmbench/run-folder";
import { percentileInterval } from "@pdmbench/stats";
import { type Contender, compare } from "./comparisons.js";
import { type Estimates, testEstimator } from "./estimates.js";
import { withScores } from "./run-arm.js";
import type { Suite } from "./suite.js";

export function keyOf({ dataset, model, variant, seed }: ArmKey): string {
  return JSON.stringify([dataset, model, variant, seed]);
}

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
    const marks = [origin !== "nasa" && origin, manifest.quick && "quick"].filter(Boolean).join(" ");
    for (const seed of manifest.seeds) {
      const keys = suite.models.flatMap((model) =>
        suite.variants.map((variant) => ({ dataset, model: model.name, variant: variant.name, seed })),
      );
      const arms: FinishedArm[] = [];
      for (const key of keys) {
        const arm = fresh.get(keyOf(key)) ?? (await readArm(folder, key));
        if (arm) arms.push(arm);
      }
      if (arms.length === 0) continue;

      const truth = arms[0].predictions.test;
      const estimate = testEstimator(truth.unit, seed);
      const addRows = (row: Omit<SummaryRow, "scope" | "figures" | "marks">, test: typeof truth): Estimates =>
        (["all-cycles", "last-cycle"] as const).map((scope) => {
          const estimates = estimate(test, scope);
          summary.push({ ...row, scope, marks, figures: figuresOf(estimates) });
          return estimates;
        })[0];

      const contenders = arms.map((arm): Contender => {
        const { predictions, ...search } = arm;
        const best = arms.filter(({ model }) => model === arm.model).reduce((a, b) => (b.cvScore > a.cvScore ? b : a));
        const row = {
          ...search,
          params: JSON.stringify(arm.params),
          cv_score: arm.cvScore,
          seconds: Number(arm.seconds.toFixed(3)),
          best_variant: best === arm,
        };
        searches.push(search);
        return { ...arm, isBestVariant: best === arm, estimates: addRows(row, predictions.test) };
      });
      tests.push(compare(suite, contenders));

      const baseline = { dataset, ...BASELINE, seed };
      const neverFlags = withScores(truth, new Float64Array(truth.unit.length), 0);
      await writePredictions(folder, baseline, { folds: [], test: neverFlags });
      addRows(
        {
          ...baseline,
          implementation: "baseline",
          params: "{}",
          cv_score: Number.NaN,
          seconds: 0,
          best_variant: false,
        },
        neverFlags,
      );
    }
  }
  await writeSummary(folder, summary);
  await writeTrials(folder, searches);
  await writeTests(folder, tests.flat());
}

function figuresOf(estimates: Estimates): Record<string, number> {
  const intervals = metricNames.flatMap((name) => {
    const [low, high] = percentileInterval(estimates[name].replicates);
    return [
      [`${name}_low`, low],
      [`${name}_high`, high],
    ];
  });
  return Object.fromEntries([...metricNames.map((name) => [name, estimates[name].value]), ...intervals]);
}
