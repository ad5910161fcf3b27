// The two passes of one SMO step (Fan, Chen and Lin 2005), in f32. A variable's gradient is its `change` since a run of
// steps began, plus what it was then: that is in `rising` where it can rise, and otherwise -Infinity is; and in
// `falling` where it can fall, and otherwise +Infinity is. `count` is a multiple of 16.

/** change -= step (rowI - rowJ). Returns the variable with the greatest gradient that can rise, or -1. */
export function updateGradient(change: usize, rising: usize, rowI: usize, rowJ: usize, step: f32, count: i32): i32 {
  const steps = f32x4.splat(step);
  // For each lane, its greatest gradient and the start of the tile that holds it.
  let bests = f32x4.splat(-Infinity);
  let tiles = i32x4.splat(0);
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 64) {
    const c = change + at;
    const r = rising + at;
    const i = rowI + at;
    const j = rowJ + at;
    const first = f32x4.sub(v128.load(c), f32x4.mul(steps, f32x4.sub(v128.load(i), v128.load(j))));
    const second = f32x4.sub(v128.load(c, 16), f32x4.mul(steps, f32x4.sub(v128.load(i, 16), v128.load(j, 16))));
    const third = f32x4.sub(v128.load(c, 32), f32x4.mul(steps, f32x4.sub(v128.load(i, 32), v128.load(j, 32))));
    const fourth = f32x4.sub(v128.load(c, 48), f32x4.mul(steps, f32x4.sub(v128.load(i, 48), v128.load(j, 48))));
    v128.store(c, first);
    v128.store(c, second, 16);
    v128.store(c, third, 32);
    v128.store(c, fourth, 48);
    const greatest = f32x4.pmax(
      f32x4.pmax(f32x4.add(first, v128.load(r)), f32x4.add(second, v128.load(r, 16))),
      f32x4.pmax(f32x4.add(third, v128.load(r, 32)), f32x4.add(fourth, v128.load(r, 48))),
    );
    tiles = i32x4.max_s(tiles, v128.and(i32x4.splat(<i32>at), f32x4.gt(greatest, bests)));
    bests = f32x4.pmax(bests, greatest);
  }
  v128.store(LANES, tiles);
  let best: f32 = -Infinity;
  let found = -1;
  for (let member: usize = 0; member < 64; member += 4) {
    const at = <usize>load<u32>(member & 12, LANES) + member;
    const gradient = load<f32>(change + at) + load<f32>(rising + at);
    found = select(<i32>(at / 4), found, gradient > best);
    best = select(gradient, best, gradient > best);
  }
  return found;
}

const LANES = memory.data(16, 16);

/**
 * Among the variables that can fall, the one that gains most with i: violation² / (1 - K), for a kernel with
 * K(x, x) = 1, where violation = `top` - its gradient. Returns -1 if no violation reaches `tolerance`. `ceiling` is just
 * above 1, which keeps the curvature above 0 where points coincide.
 */
export function selectPartner(
  change: usize,
  falling: usize,
  rowI: usize,
  top: f32,
  tolerance: f32,
  ceiling: f32,
  count: i32,
): i32 {
  const tops = f32x4.splat(top);
  const ceilings = f32x4.splat(ceiling);
  const zero = f32x4.splat(0);
  let widest = zero;
  let best: f32 = 0;
  let bests = zero;
  let found = -1;
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 32) {
    const low = f32x4.pmax(zero, f32x4.sub(tops, f32x4.add(v128.load(change + at), v128.load(falling + at))));
    const high = f32x4.pmax(zero, f32x4.sub(tops, f32x4.add(v128.load(change + at, 16), v128.load(falling + at, 16))));
    widest = f32x4.pmax(widest, f32x4.pmax(low, high));
    const lowGains = f32x4.gt(f32x4.mul(low, low), f32x4.mul(bests, f32x4.sub(ceilings, v128.load(rowI + at))));
    const highGains = f32x4.gt(f32x4.mul(high, high), f32x4.mul(bests, f32x4.sub(ceilings, v128.load(rowI + at, 16))));
    for (let lanes = i32x4.bitmask(lowGains) | (i32x4.bitmask(highGains) << 4); lanes; lanes &= lanes - 1) {
      const place = at + <usize>ctz(lanes) * 4;
      const violation = top - (load<f32>(change + place) + load<f32>(falling + place));
      const gain = (violation * violation) / (ceiling - min<f32>(1, load<f32>(rowI + place)));
      if (violation > 0 && gain > best) {
        best = gain;
        bests = f32x4.splat(gain);
        found = <i32>(place / 4);
      }
    }
  }
  return v128.any_true(f32x4.ge(widest, f32x4.splat(tolerance))) ? found : -1;
}
