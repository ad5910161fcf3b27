import { createHash } from "node:crypto";
import { gather, type Matrix, sortedOrder } from "@pdmbench/core";

const MOST_BINS = 255;

/** A column that varies, cut into bins. */
export interface Feature {
  readonly column: number;
  /** Each bin's least and greatest training value. */
  readonly low: readonly number[];
  readonly high: readonly number[];
  /** Each training row's bin. */
  readonly bins: Uint8Array;
}

const binned = new WeakMap<Matrix, { digest: string; features: readonly Feature[] }>();

/** All the fits on one fold share its bins. The digest notices rows that have been changed in place since. */
export function binColumns(training: Matrix): readonly Feature[] {
  const digest = createHash("sha256").update(training.values).digest("hex");
  const known = binned.get(training);
  const features = known?.digest === digest ? known.features : cutColumns(training);
  binned.set(training, { digest, features });
  return features;
}

function cutColumns({ rows, columns, values }: Matrix): Feature[] {
  const features: Feature[] = [];
  const cells = new Float64Array(rows);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) cells[row] = values[row * columns + column];
    if (cells.every((value) => value === cells[0])) continue;
    const order = sortedOrder(cells);
    const { low, high } = chooseBins(gather(cells, order));
    const bins = new Uint8Array(rows);
    for (let at = 0, bin = 0; at < rows; at++) {
      if (cells[order[at]] > high[bin]) bin++;
      bins[order[at]] = bin;
    }
    features.push({ column, low, high, bins });
  }
  return features;
}

/**
 * Up to 255 distinct values each get a bin, and the splits are then exact. Beyond that, a value that fills a bin
 * by itself keeps one to itself, and the others share the remaining bins in equal numbers.
 */
function chooseBins(sorted: Float64Array): { low: number[]; high: number[] } {
  const distinct: number[] = [];
  const counts: number[] = [];
  for (let at = 0; at < sorted.length; at++) {
    if (at > 0 && sorted[at] === sorted[at - 1]) counts[counts.length - 1]++;
    else {
      distinct.push(sorted[at]);
      counts.push(1);
    }
  }
  if (distinct.length <= MOST_BINS) return { low: distinct, high: distinct };

  const isCommon = (at: number): boolean => counts[at] >= sorted.length / MOST_BINS;
  const common = counts.filter((_, at) => isCommon(at));
  let sharedBins = MOST_BINS - common.length;
  let sharedRows = common.reduce((left, count) => left - count, sorted.length);
  const low = [distinct[0]];
  const high: number[] = [];
  let filled = 0;
  for (let at = 0; at < distinct.length - 1; at++) {
    if (!isCommon(at)) {
      filled += counts[at];
      if (sharedBins === 1 || (filled < sharedRows / sharedBins && !isCommon(at + 1))) continue;
      sharedBins--;
    }
    sharedRows -= filled;
    filled = 0;
    high.push(distinct[at]);
    low.push(distinct[at + 1]);
  }
  return { low, high: [...high, distinct[distinct.length - 1]] };
}
