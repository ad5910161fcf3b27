// Squared Euclidean distances in f32. Points come in tiles of 16: tile[dimension][lane].

/** `expanded` points have their squared norm as one more dimension, and take the faster ‖u‖² + ‖v‖² - 2 u·v. */
export function distances(query: usize, tiles: usize, count: i32, dimensions: i32, expanded: bool, out: usize): void {
  if (expanded) expandedDistances(query, tiles, count, dimensions, out);
  else squaredDistances(query, tiles, count, dimensions, out);
}

/** Differences are squared directly, so there is no cancellation. */
function squaredDistances(query: usize, tiles: usize, count: i32, dimensions: i32, out: usize): void {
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

function expandedDistances(query: usize, tiles: usize, count: i32, dimensions: i32, out: usize): void {
  const queryEnd = query + <usize>(dimensions - 1) * 4;
  const norm = v128.load32_splat(queryEnd);
  let tile = tiles;
  for (let to = out, end = out + <usize>count * 4; to < end; to += 64, tile += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = query; at < queryEnd; at += 4, tile += 64) {
      const q = v128.load32_splat(at);
      a = f32x4.add(a, f32x4.mul(q, v128.load(tile)));
      b = f32x4.add(b, f32x4.mul(q, v128.load(tile, 16)));
      c = f32x4.add(c, f32x4.mul(q, v128.load(tile, 32)));
      d = f32x4.add(d, f32x4.mul(q, v128.load(tile, 48)));
    }
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile)), f32x4.add(a, a)));
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile, 16)), f32x4.add(b, b)), 16);
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile, 32)), f32x4.add(c, c)), 32);
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile, 48)), f32x4.add(d, d)), 48);
  }
}
