// The loops of the tree engine. A pair is two f64: a sum of gradients G and a sum of weights H.
// A column holds one bin number (u8) for each training row; its histogram is 256 pairs.

const HISTOGRAM_BYTES: usize = 256 * 16;

/** Copies the pairs of `rows` into a row of their own, and writes their sum to `total`. */
export function gatherPairs(pairs: usize, rows: usize, count: i32, out: usize, total: usize): void {
  let sum = f64x2.splat(0);
  for (let at = rows, end = rows + <usize>count * 4, to = out; at < end; at += 4, to += 16) {
    const pair = v128.load(pairs + load<u32>(at) * 16);
    v128.store(to, pair);
    sum = f64x2.add(sum, pair);
  }
  v128.store(total, sum);
}

/** Every column's histogram of the gathered pairs. Four columns a pass, whose histograms fit the L1 cache. */
export function fillHistogram(
  columns: usize,
  columnCount: i32,
  stride: usize,
  rows: usize,
  gathered: usize,
  count: i32,
  histogram: usize,
): void {
  const end = rows + <usize>count * 4;
  let a = columns;
  let bins = histogram;
  let left = columnCount;
  for (; left >= 4; left -= 4, a += 4 * stride, bins += 4 * HISTOGRAM_BYTES) {
    memory.fill(bins, 0, 4 * HISTOGRAM_BYTES);
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    for (let at = rows, from = gathered; at < end; at += 4, from += 16) {
      const row = load<u32>(at);
      const pair = v128.load(from);
      const binA = bins + <usize>load<u8>(a + row) * 16;
      const binB = bins + <usize>load<u8>(b + row) * 16;
      const binC = bins + <usize>load<u8>(c + row) * 16;
      const binD = bins + <usize>load<u8>(d + row) * 16;
      v128.store(binA, f64x2.add(v128.load(binA), pair));
      v128.store(binB, f64x2.add(v128.load(binB, 4096), pair), 4096);
      v128.store(binC, f64x2.add(v128.load(binC, 8192), pair), 8192);
      v128.store(binD, f64x2.add(v128.load(binD, 12288), pair), 12288);
    }
  }
  for (; left > 0; left--, a += stride, bins += HISTOGRAM_BYTES) {
    memory.fill(bins, 0, HISTOGRAM_BYTES);
    for (let at = rows, from = gathered; at < end; at += 4, from += 16) {
      const bin = bins + <usize>load<u8>(a + load<u32>(at)) * 16;
      v128.store(bin, f64x2.add(v128.load(bin), v128.load(from)));
    }
  }
}

/** parent -= child, which leaves the other child's histogram. */
export function subtract(parent: usize, child: usize, columnCount: i32): void {
  for (
    let to = parent, from = child, end = parent + <usize>columnCount * HISTOGRAM_BYTES;
    to < end;
    to += 32, from += 32
  ) {
    v128.store(to, f64x2.sub(v128.load(to), v128.load(from)));
    v128.store(to, f64x2.sub(v128.load(to, 16), v128.load(from, 16)), 16);
  }
}

/**
 * The cut with the greatest G²/(H + lambda), summed over both sides, each with H >= leastWeight. A cut is named by
 * the last bin on its left, from `first` to `last`. Returns that bin, or -1 if no cut beats the score in `best`. Otherwise `best` becomes that
 * cut's score, then its left G and H.
 */
export function bestCut(
  bins: usize,
  first: i32,
  last: i32,
  g: f64,
  h: f64,
  lambda: f64,
  leastWeight: f64,
  best: usize,
): i32 {
  const mostWeight = h - leastWeight;
  const whole = h + lambda;
  let score = load<f64>(best);
  let found = -1;
  let leftG: f64 = 0;
  let leftH: f64 = 0;
  for (let bin = 0, at = bins; bin <= last; bin++, at += 16) {
    leftG += load<f64>(at);
    leftH += load<f64>(at, 8);
    if (leftH < leastWeight || bin < first) continue;
    if (leftH > mostWeight) break;
    const rightG = g - leftG;
    const left = leftH + lambda;
    const right = whole - leftH;
    // Compared over the common denominator: a division only where the score improves.
    const numerator = leftG * leftG * right + rightG * rightG * left;
    const denominator = left * right;
    if (numerator > score * denominator) {
      const improved = numerator / denominator;
      if (improved <= score) continue;
      score = improved;
      found = bin;
      store<f64>(best, score);
      store<f64>(best, leftG, 8);
      store<f64>(best, leftH, 16);
    }
  }
  return found;
}

/**
 * The cuts that leave `leastRows` on each side as LightGBM reckons it: a bin has `rowsPerWeight` × H rows, rounded,
 * and the left side has what the right side leaves. Returns (first cut) + 256 (last cut + 1).
 */
export function cutsWithRows(bins: usize, count: i32, rows: f64, rowsPerWeight: f64, leastRows: f64): i32 {
  let right: f64 = 0;
  let end = 0;
  let bin = count - 1;
  for (; bin > 0; bin--) {
    right += floor(load<f64>(bins + <usize>bin * 16, 8) * rowsPerWeight + 0.5);
    if (rows - right < leastRows) break;
    if (end === 0 && right >= leastRows) end = bin;
  }
  return bin + 256 * end;
}

// All zero between calls of bestCutOfRows.
const SPARSE = memory.data(256 * 16, 64);
const COUNTS = memory.data(256 * 4, 64);
const PACKED = memory.data(256 * 16, 64);
const PACKED_BINS = memory.data(256 * 2, 2);

/**
 * `bestCut` for one column straight from the rows, with at least `leastRows` on each side. It visits only the
 * occupied bins, so a small node costs little. Returns (last bin on the left) + 256 (first bin on the right),
 * -1 if no cut beats `best`, or -2 if the rows all share one bin.
 */
export function bestCutOfRows(
  column: usize,
  rows: usize,
  gathered: usize,
  count: i32,
  g: f64,
  h: f64,
  leastRows: i32,
  best: usize,
): i32 {
  for (let at = rows, end = rows + <usize>count * 4, from = gathered; at < end; at += 4, from += 16) {
    const bin = <usize>load<u8>(column + load<u32>(at));
    v128.store(bin * 16, f64x2.add(v128.load(bin * 16, SPARSE), v128.load(from)), SPARSE);
    store<i32>(bin * 4, load<i32>(bin * 4, COUNTS) + 1, COUNTS);
  }
  // Packs the occupied bins, joining those between which a cut would leave too few rows.
  const zero = f64x2.splat(0);
  let pending = zero;
  let packed: usize = 0;
  let occupied = 0;
  let seen = 0;
  let opens = false;
  for (let group: usize = 0; seen < count; group += 16) {
    const at = COUNTS + group * 4;
    const low = i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16));
    const high = i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48));
    for (let mask = i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), zero)); mask; mask &= mask - 1) {
      const bin = group + <usize>ctz(mask);
      if (opens) store<u8>(packed * 2 - 1, <u8>bin, PACKED_BINS);
      pending = f64x2.add(pending, v128.load(bin * 16, SPARSE));
      seen += load<i32>(bin * 4, COUNTS);
      occupied++;
      v128.store(bin * 16, zero, SPARSE);
      store<i32>(bin * 4, 0, COUNTS);
      opens = seen >= leastRows && count - seen >= leastRows;
      if (opens) {
        v128.store(packed * 16, pending, PACKED);
        store<u8>(packed * 2, <u8>bin, PACKED_BINS);
        pending = zero;
        packed++;
      }
    }
  }
  if (occupied === 1) return -2;
  const cut = bestCut(PACKED, 0, <i32>packed - 1, g, h, 0, 0, best);
  return cut < 0 ? -1 : <i32>load<u16>(<usize>cut * 2, PACKED_BINS);
}

/**
 * One leaf's part in the cosine score of every cut of one column: with v = G/(H + lambda) on each side,
 * the cut's pair in `terms` gains (Σ v G, Σ v² H).
 */
export function addCosineTerms(bins: usize, count: i32, g: f64, h: f64, lambda: f64, terms: usize): void {
  const total = f64x2(g, h);
  const lambdas = f64x2.splat(lambda);
  let left = f64x2.splat(0);
  for (let at = bins, end = bins + <usize>(count - 1) * 16, to = terms; at < end; at += 16, to += 16) {
    left = f64x2.add(left, v128.load(at));
    const right = f64x2.sub(total, left);
    const gs = v128.shuffle<f64>(left, right, 0, 2);
    const hs = v128.shuffle<f64>(left, right, 1, 3);
    const values = f64x2.div(gs, f64x2.add(hs, lambdas));
    const products = f64x2.mul(values, gs);
    const squares = f64x2.mul(f64x2.mul(values, values), hs);
    const sides = f64x2.add(v128.shuffle<f64>(products, squares, 0, 2), v128.shuffle<f64>(products, squares, 1, 3));
    v128.store(to, f64x2.add(v128.load(to), sides));
  }
}

/** Moves the rows in bins up to `bin` to the front, keeping both sides in order, and returns their number. */
export function partitionRows(column: usize, rows: usize, count: i32, bin: u32, spare: usize): i32 {
  let left = rows;
  let right = spare;
  for (let at = rows, end = rows + <usize>count * 4; at < end; at += 4) {
    const row = load<u32>(at);
    // Written to both sides, so that there is no branch to mispredict.
    const goesRight = <usize>(<u32>load<u8>(column + row) > bin) * 4;
    store<u32>(left, row);
    store<u32>(right, row);
    left += 4 - goesRight;
    right += goesRight;
  }
  memory.copy(left, spare, right - spare);
  return <i32>((left - rows) / 4);
}
