// Distances and RBF kernel values, in f32. Points come in tiles of 16: tile[dimension][lane].
// Differences are squared directly, so there is no cancellation, K(x, y) = K(y, x) and K(x, x) = 1.

export function squaredDistances(query: usize, tiles: usize, count: i32, dimensions: i32, out: usize): void {
  const queryEnd = query + <usize>dimensions * 4;
  let tile = tiles;
  for (let to = out, end = out + <usize>count * 4; to < end; to += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = query; at < queryEnd; at += 4, tile += 64) {
      const q = v128.load32_splat(at);
      const da = f32x4.sub(q, v128.load(tile));
      const db = f32x4.sub(q, v128.load(tile, 16));
      const dc = f32x4.sub(q, v128.load(tile, 32));
      const dd = f32x4.sub(q, v128.load(tile, 48));
      a = f32x4.add(a, f32x4.mul(da, da));
      b = f32x4.add(b, f32x4.mul(db, db));
      c = f32x4.add(c, f32x4.mul(dc, dc));
      d = f32x4.add(d, f32x4.mul(dd, dd));
    }
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
  }
}

/** The first index in [from, count) whose distance is at most `limit`, or `count`. `count` is a multiple of 4. */
export function nextWithin(distances: usize, from: i32, count: i32, limit: f32): i32 {
  const limits = f32x4.splat(limit);
  let wanted = 15 << (from & 3);
  for (let at = from & ~3; at < count; at += 4) {
    const found = i32x4.bitmask(f32x4.le(v128.load(distances + <usize>at * 4), limits)) & wanted;
    if (found) return at + ctz(found);
    wanted = 15;
  }
  return count;
}

// The least exponent, the number whose addition rounds to a whole, then 2^f's polynomial on [-1/2, 1/2], least
// squares at Chebyshev nodes. Read from memory so that they stay in registers: V8 rebuilds literals in the loop.
const EXP = memory.data<f32>([-80, 12582912, 1, 0.693146856, 0.24022238, 0.05550893, 0.009671698, 0.001321867]);

/** exp(-gamma * squared distance), never below 2⁻⁸⁰. The polynomial is within a relative 1.1e-7. */
export function rbfRow(query: usize, tiles: usize, count: i32, dimensions: i32, gamma: f64, out: usize): void {
  squaredDistances(query, tiles, count, dimensions, out);
  const scale = f32x4.splat(<f32>(-gamma * Math.LOG2E));
  const least = v128.load32_splat(EXP);
  const rounder = v128.load32_splat(EXP, 4);
  const c0 = v128.load32_splat(EXP, 8);
  const c1 = v128.load32_splat(EXP, 12);
  const c2 = v128.load32_splat(EXP, 16);
  const c3 = v128.load32_splat(EXP, 20);
  const c4 = v128.load32_splat(EXP, 24);
  const c5 = v128.load32_splat(EXP, 28);
  for (let at = out, end = out + <usize>count * 4; at < end; at += 16) {
    const exponent = f32x4.pmax(f32x4.mul(v128.load(at), scale), least);
    const whole = f32x4.add(exponent, rounder);
    const f = f32x4.sub(exponent, f32x4.sub(whole, rounder));
    let power = f32x4.add(f32x4.mul(c5, f), c4);
    power = f32x4.add(f32x4.mul(power, f), c3);
    power = f32x4.add(f32x4.mul(power, f), c2);
    power = f32x4.add(f32x4.mul(power, f), c1);
    power = f32x4.add(f32x4.mul(power, f), c0);
    v128.store(at, i32x4.add(power, i32x4.shl(whole, 23)));
  }
}

const BLOCK = 256;
const ROW = memory.data(BLOCK * 4, 64);

/** sums[i] += Σ weights[q] K(query q, point i), in f64, a block of points at a time so that it stays in cache. */
export function addRbfSums(
  queries: usize,
  weights: usize,
  queryCount: i32,
  tiles: usize,
  count: i32,
  dimensions: i32,
  gamma: f64,
  sums: usize,
): void {
  const pointBytes = <usize>dimensions * 4;
  for (let start = 0; start < count; start += BLOCK) {
    const size = min(BLOCK, count - start);
    for (let query: usize = 0; query < <usize>queryCount; query++) {
      rbfRow(queries + query * pointBytes, tiles + <usize>start * pointBytes, size, dimensions, gamma, ROW);
      const weight = v128.load64_splat(weights + query * 8);
      for (let at = ROW, end = ROW + <usize>size * 4, to = sums + <usize>start * 8; at < end; at += 16, to += 32) {
        const low = f64x2.mul(weight, f64x2.promote_low_f32x4(v128.load64_zero(at)));
        const high = f64x2.mul(weight, f64x2.promote_low_f32x4(v128.load64_zero(at, 8)));
        v128.store(to, f64x2.add(v128.load(to), low));
        v128.store(to, f64x2.add(v128.load(to, 16), high), 16);
      }
    }
  }
}
