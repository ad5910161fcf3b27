import { groupBy, mean } from "@pdmbench/core";
import {
  armName,
  BASELINE,
  IMPORTED,
  type Manifest,
  readFinished,
  readManifest,
  readSummary,
  type SummaryRow,
} from "@pdmbench/run-folder";
import { meanOf } from "../figures.js";
import { arithmeticNotes } from "./arithmetic.js";
import { positiveShare } from "./positives.js";
import { type PublishedStudy, type Setting, shownMetrics } from "./studies.js";

/** One model's figures in one setting, from a run or from a publication. */
export interface Entry {
  readonly source: "measured" | "reported";
  readonly study: string;
  readonly url?: string;
  readonly model: string;
  readonly variant?: string;
  readonly setting?: Setting;
  readonly inputs: string;
  readonly implementation: string;
  readonly runs: number;
  /** For a measured row, the mean of its seeds, with `<metric>_low` and `<metric>_high` where there is one seed. */
  readonly figures: Readonly<Record<string, number>>;
  /** A reported row's figures as they were printed. */
  readonly printed?: Readonly<Record<string, string | undefined>>;
  /** For a measured row: its mean CV score. */
  readonly cv?: number;
  readonly unverified?: string;
  readonly notes: readonly string[];
}

export interface LeftOff {
  readonly run: string;
  readonly reason: string;
}

export function reportedEntries({ name, url, implementation, rows, ...whole }: PublishedStudy): Entry[] {
  return rows.map(
    ({
      model,
      figures,
      setting = whole.setting,
      inputs = whole.inputs ?? "not stated",
      unverified = whole.unverified,
      runs = whole.runs ?? 1,
    }) => ({
      source: "reported",
      study: name,
      url,
      model,
      setting,
      inputs,
      implementation,
      runs,
      figures: Object.fromEntries(Object.entries(figures).map(([metric, text]) => [metric, Number(text)])),
      printed: figures,
      unverified,
      notes: arithmeticNotes(figures, setting && positiveShare(setting), runs),
    }),
  );
}

/** A run's arms, and which of its parts stay off. `name` stands for its folder. */
export async function measuredEntries(folder: string, name: string): Promise<{ entries: Entry[]; leftOff: LeftOff[] }> {
  const { status, quick, datasets } = await readManifest(folder);
  const reason =
    status !== "finished"
      ? "It is incomplete."
      : quick
        ? "It is a quick run."
        : datasets.some(({ test }) => !test)
          ? "It left the test engines unread."
          : undefined;
  if (reason) return { entries: [], leftOff: [{ run: name, reason }] };
  const manifest = await readFinished(folder, ["summary.csv"]);
  const summary = await readSummary(folder);
  const entries = manifest.datasets
    .filter(({ origin }) => origin === "nasa")
    .flatMap((dataset) => {
      const rows = summary.filter((row) => row.dataset === dataset.name);
      const arms = groupBy(rows, (row) => `${row.scope} ${armName(row)}`);
      return [...arms.values()].flatMap((seeds) => entryOf(manifest, seeds, dataset.inputs));
    });
  const leftOff = manifest.datasets
    .filter(({ origin }) => origin !== "nasa")
    .map((dataset) => ({
      run: name,
      reason: `Its dataset ${dataset.name} is not NASA's as published (${dataset.origin}).`,
    }));
  return { entries, leftOff };
}

function entryOf({ suite }: Manifest, seeds: readonly SummaryRow[], inputs: readonly string[] = []): Entry[] {
  const [{ dataset, model, variant, scope, implementation, marks, ...row }] = seeds;
  if (scope === "out-of-fold") return [];
  const split = scope === "official-test" ? "official" : row.split;
  const share = split === "official" ? undefined : suite.holdout?.share;
  const metrics = [
    ...shownMetrics,
    ...(seeds.length === 1 ? shownMetrics.flatMap((metric) => [`${metric}_low`, `${metric}_high`]) : []),
  ];
  const features = suite.models.find(({ name }) => name === model)?.features;
  const settings = inputs.filter((input) => input.startsWith("setting")).length;
  const own = `${inputs.length - settings} sensors${settings > 0 ? `, ${settings} settings` : ""}`;
  return [
    {
      source: "measured",
      study: suite.name,
      model,
      variant: model === BASELINE.model ? undefined : variant,
      setting: {
        dataset,
        horizon: suite.horizon,
        split,
        share,
        scored: scope === "official-test" ? "all-cycles" : scope,
      },
      inputs:
        model === BASELINE.model
          ? "none"
          : variant === IMPORTED
            ? "its own"
            : features
              ? features.components > 0
                ? `${own}, age`
                : "age"
              : own,
      implementation,
      runs: seeds.length,
      figures: Object.fromEntries(metrics.map((metric) => [metric, meanOf(seeds, metric)])),
      cv: mean(seeds.map(({ cv_score }) => cv_score)),
      notes: [
        ...(marks.includes("trained-elsewhere") ? ["Trained elsewhere."] : []),
        ...(marks.includes("not-reproducible") ? ["Not reproducible."] : []),
        ...(scope === "official-test" && row.trials > 0 && suite.holdout
          ? [`Trained on ${Math.round(100 * (1 - suite.holdout.share))}% of the training file.`]
          : []),
      ],
    },
  ];
}
