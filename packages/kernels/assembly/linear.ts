// Products with a matrix of f64 that is stored column by column, `stride` bytes apart. The columns' number is a
// multiple of 4, and the rows' of 4.

/** out = the columns, each times its weight, summed. */
export function combineColumns(columns: usize, count: i32, stride: usize, rows: i32, weights: usize, out: usize): void {
  const end = <usize>rows * 8;
  memory.fill(out, 0, end);
  for (let a = columns, weight = weights, left = count; left > 0; left -= 4, a += 4 * stride, weight += 32) {
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    const ofA = v128.load64_splat(weight);
    const ofB = v128.load64_splat(weight, 8);
    const ofC = v128.load64_splat(weight, 16);
    const ofD = v128.load64_splat(weight, 24);
    for (let at: usize = 0; at < end; at += 16) {
      const first = f64x2.add(f64x2.mul(ofA, v128.load(a + at)), f64x2.mul(ofB, v128.load(b + at)));
      const second = f64x2.add(f64x2.mul(ofC, v128.load(c + at)), f64x2.mul(ofD, v128.load(d + at)));
      v128.store(out + at, f64x2.add(v128.load(out + at), f64x2.add(first, second)));
    }
  }
}

/** out[column] += vector · column. */
export function addDots(columns: usize, count: i32, stride: usize, rows: i32, vector: usize, out: usize): void {
  const end = <usize>rows * 8;
  for (let a = columns, to = out, left = count; left > 0; left -= 4, a += 4 * stride, to += 32) {
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    let sumA = f64x2.splat(0);
    let sumB = sumA;
    let sumC = sumA;
    let sumD = sumA;
    for (let at: usize = 0; at < end; at += 32) {
      const low = v128.load(vector + at);
      const high = v128.load(vector + at, 16);
      sumA = f64x2.add(sumA, f64x2.add(f64x2.mul(low, v128.load(a + at)), f64x2.mul(high, v128.load(a + at, 16))));
      sumB = f64x2.add(sumB, f64x2.add(f64x2.mul(low, v128.load(b + at)), f64x2.mul(high, v128.load(b + at, 16))));
      sumC = f64x2.add(sumC, f64x2.add(f64x2.mul(low, v128.load(c + at)), f64x2.mul(high, v128.load(c + at, 16))));
      sumD = f64x2.add(sumD, f64x2.add(f64x2.mul(low, v128.load(d + at)), f64x2.mul(high, v128.load(d + at, 16))));
    }
    addTotals(to, sumA, sumB);
    addTotals(to + 16, sumC, sumD);
  }
}

function addTotals(to: usize, a: v128, b: v128): void {
  v128.store(to, f64x2.add(v128.load(to), f64x2.add(v128.shuffle<f64>(a, b, 0, 2), v128.shuffle<f64>(a, b, 1, 3))));
}

const BLOCK = 256;
const WEIGHTED = memory.data(BLOCK * 8, 64);

/** out[i][j] += Σ weight × column i × column j, for j <= i and a few beyond. A block of rows stays in the cache. */
export function addGram(columns: usize, count: i32, stride: usize, rows: i32, weights: usize, out: usize): void {
  for (let start = 0; start < rows; start += BLOCK) {
    const size = min(BLOCK, rows - start);
    const block = columns + <usize>start * 8;
    for (let i = 0; i < count; i++) {
      const column = block + <usize>i * stride;
      for (let at: usize = 0, end = <usize>size * 8, from = weights + <usize>start * 8; at < end; at += 16) {
        v128.store(at, f64x2.mul(v128.load(from + at), v128.load(column + at)), WEIGHTED);
      }
      addDots(block, i + 1, stride, size, WEIGHTED, out + <usize>(i * count) * 8);
    }
  }
}
