import type { Setting } from "./studies.js";

type Counts = readonly [positives: number, rows: number];

/** At a horizon of 30, in NASA's training file and in each scope of its test file. */
export const positiveCounts: Readonly<Record<string, Readonly<Record<"train" | Setting["scored"], Counts>>>> = {
  FD001: { train: [3100, 20631], "all-cycles": [332, 13096], "last-cycle": [25, 100], "last-cycle-50": [25, 93] },
  FD002: { train: [8060, 53759], "all-cycles": [1087, 33991], "last-cycle": [61, 259], "last-cycle-50": [61, 235] },
  FD003: { train: [3100, 24720], "all-cycles": [291, 16596], "last-cycle": [20, 100], "last-cycle-50": [20, 97] },
  FD004: { train: [7719, 61249], "all-cycles": [864, 41214], "last-cycle": [53, 248], "last-cycle-50": [53, 228] },
};

// How far a hold-out's share may lie from the whole file's: about three standard errors, were it not stratified.
const slack = { official: 0, rows: 0.1, engines: 0.2 };

/** The range of the share of positives among the rows that a setting scores, where it is known. */
export function positiveShare({ dataset, horizon, split, scored }: Setting): [number, number] | undefined {
  const counts = horizon === 30 ? positiveCounts[dataset]?.[split === "official" ? scored : "train"] : undefined;
  return counts && [(counts[0] / counts[1]) * (1 - slack[split]), (counts[0] / counts[1]) * (1 + slack[split])];
}
