import { indicesWhere } from "@pdmbench/core";

export type RankingMetric = "roc_auc" | "average_precision";

/**
 * Returns what gives ROC-AUC and average precision for any weights of the groups. As in scikit-learn, a tie counts
 * half in the AUC, the AUC of one class is NaN, and the average precision without failures is 0.
 *
 * Both metrics change only at a failure's score, so the rows are reduced once to counts by group at and between
 * those scores. A weighting then costs far less than a pass over the rows.
 */
export function rankingMetrics(
  labels: ArrayLike<number>,
  scores: ArrayLike<number>,
  groups: ArrayLike<number>,
  groupCount: number,
): (weights: ArrayLike<number>) => Record<RankingMetric, number> {
  const failureScores = Float64Array.from(
    indicesWhere(labels.length, (row) => labels[row] === 1),
    (row) => scores[row],
  );
  const levels = failureScores
    .sort()
    .filter((score, at, sorted) => score !== sorted[at - 1])
    .reverse();
  // Each level has three bands: healthy rows above it, healthy rows at it, and its failures. A last band has the rest.
  const keys = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) {
    let level = 0;
    for (let end = levels.length; level < end; ) {
      const middle = (level + end) >> 1;
      if (levels[middle] > scores[row]) level = middle + 1;
      else end = middle;
    }
    const band = 3 * level + (level < levels.length && levels[level] === scores[row] ? 1 + labels[row] : 0);
    keys[row] = band * groupCount + groups[row];
  }
  keys.sort();
  const starts = indicesWhere(keys.length, (at) => at === 0 || keys[at] !== keys[at - 1]);
  const band = starts.map((at) => Math.floor(keys[at] / groupCount));
  const group = starts.map((at) => keys[at] % groupCount);
  const count = starts.map((at, entry) => (starts[entry + 1] ?? keys.length) - at);

  const bands = new Float64Array(3 * levels.length + 1);
  return (weights) => {
    bands.fill(0);
    for (let entry = 0; entry < count.length; entry++) bands[band[entry]] += count[entry] * weights[group[entry]];
    let [failures, healthy, misordered, precisions] = [0, 0, 0, 0];
    for (let at = 0; at < bands.length - 1; at += 3) {
      const found = bands[at + 2];
      healthy += bands[at] + bands[at + 1];
      if (found === 0) continue;
      failures += found;
      misordered += found * (healthy - bands[at + 1] / 2);
      precisions += (found * failures) / (failures + healthy);
    }
    healthy += bands[bands.length - 1];
    return { roc_auc: 1 - misordered / (failures * healthy), average_precision: precisions / failures || 0 };
  };
}
