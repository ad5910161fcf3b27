// Euclidean distances in f32. Points come in tiles of 16: tile[dimension][lane].
// Differences are squared directly, so there is no cancellation.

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

/**
 * Copies the distances that are at most `limit` to `kept`, and their places, counted from `first`, to `places`.
 * Returns how many there are. `count` is a multiple of 16.
 */
export function keepWithin(distances: usize, count: i32, limit: f32, first: i32, kept: usize, places: usize): i32 {
  const limits = f32x4.splat(limit);
  let found: usize = 0;
  for (let start = 0; start < count; start += 16) {
    const at = distances + <usize>start * 4;
    const low = i16x8.narrow_i32x4_s(f32x4.le(v128.load(at), limits), f32x4.le(v128.load(at, 16), limits));
    const high = i16x8.narrow_i32x4_s(f32x4.le(v128.load(at, 32), limits), f32x4.le(v128.load(at, 48), limits));
    for (let lanes = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)); lanes; lanes &= lanes - 1, found++) {
      store<f64>(kept + found * 8, load<f32>(at + <usize>ctz(lanes) * 4));
      store<i32>(places + found * 4, first + start + ctz(lanes));
    }
  }
  return <i32>found;
}
