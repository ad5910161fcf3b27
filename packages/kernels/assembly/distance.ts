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
