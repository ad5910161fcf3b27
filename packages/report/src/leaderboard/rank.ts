import { groupBy } from "@pdmbench/core";
import { BASELINE } from "@pdmbench/run-folder";
import type { Entry } from "./entries.js";
import { type Setting, shownMetrics } from "./studies.js";

export interface Ranking {
  readonly setting: Setting;
  readonly metric: string;
  /** From best to worst. Equal figures share a rank. */
  readonly rows: readonly (Entry & { readonly rank: number })[];
}

export interface Standings {
  readonly rankings: readonly Ranking[];
  readonly apart: readonly (Entry & { readonly reason: string })[];
}

const scoredRows = {
  "all-cycles": "all cycles",
  "last-cycle": "each engine's last cycle",
  "last-cycle-50": "the last cycle of the engines with 50 cycles or more",
};

export function describeSetting({ dataset, horizon, split, share = 0, scored }: Setting): string {
  const part =
    split === "official" ? "the official test engines" : `${Math.round(100 * share)}% of the training file's ${split}`;
  return `${dataset}, horizon ${horizon}, ${part}, ${scoredRows[scored]}`;
}

const keyOf = ({ dataset, horizon, split, share, scored }: Setting): string =>
  JSON.stringify([dataset, split !== "official", split, scored, horizon, share]);

/** A row is ranked by failure-class F1 or, if it has none, by the first of these that it has. */
const rankingMetrics = ["f1", "balanced_accuracy", "macro_f1", ...shownMetrics];

/** Ranks together only the rows whose setting and metric match. */
export function rankEntries(entries: readonly Entry[]): Standings {
  const apart = entries.flatMap((entry) =>
    entry.unverified ? { ...entry, reason: `Unverified. ${entry.unverified}` } : [],
  );
  const verified = entries.flatMap(({ setting, ...entry }) =>
    setting && !entry.unverified ? { ...entry, setting } : [],
  );
  const has = (entry: Entry, metric: string): boolean => Number.isFinite(entry.figures[metric]);
  const rankings = [...groupBy(verified, ({ setting }) => keyOf(setting))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, all]): Ranking[] => {
      const [{ setting }] = all;
      // This scope is there for the studies that use it.
      if (setting.scored === "last-cycle-50" && all.every(({ source }) => source === "measured")) return [];
      const members = all.filter(
        (entry) => entry.model !== BASELINE.model || entry === all.find(({ model }) => model === BASELINE.model),
      );
      const byMetric = groupBy(members, (entry) => rankingMetrics.find((metric) => has(entry, metric)));
      return [...byMetric].flatMap(([metric = "f1", own]) => {
        const rivals = members
          .filter((entry) => has(entry, metric))
          .sort((a, b) => b.figures[metric] - a.figures[metric]);
        if (rivals.length < 2) {
          apart.push(
            ...own.map((entry) => ({
              ...entry,
              reason: "No other row has the same subset, horizon, split, scored rows and metric.",
            })),
          );
          return [];
        }
        const rankOf = (entry: Entry): number =>
          1 + rivals.findIndex(({ figures }) => figures[metric] === entry.figures[metric]);
        return { setting, metric, rows: rivals.map((entry) => ({ ...entry, rank: rankOf(entry) })) };
      });
    });
  return { rankings, apart };
}

/** For each subset: every study's models on all cycles of the official test engines, each in its CV-best variant
 * among those with the most seeds. */
export function crossStudy({ rankings }: Standings): Ranking[] {
  return rankings
    .filter(({ setting, metric }) => setting.split === "official" && setting.scored === "all-cycles" && metric === "f1")
    .map((ranking) => {
      const measured = ranking.rows.filter(({ source }) => source === "measured");
      const models = groupBy(measured, ({ study, model }) => JSON.stringify([study, model]));
      const chosen = [...models.values()].map((variants) =>
        variants.reduce((a, b) => (b.runs > a.runs || (b.runs === a.runs && Number(b.cv) > Number(a.cv)) ? b : a)),
      );
      return {
        ...ranking,
        rows: measured.filter((row) => chosen.includes(row)).map((row, at) => ({ ...row, rank: at + 1 })),
      };
    })
    .filter(({ rows }) => new Set(rows.filter(({ variant }) => variant).map(({ study }) => study)).size > 1);
}
