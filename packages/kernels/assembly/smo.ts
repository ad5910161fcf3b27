// The two passes of one SMO iteration (Fan, Chen and Lin 2005). Kernel rows are f32, and gradients f64.
// A variable that cannot rise has -Infinity in `canRise`, one that cannot fall +Infinity in `canFall`; others 0.
// `count` is a multiple of 8.

/**
 * gradient -= step (rowI - rowJ). Returns the variable with the greatest gradient that can rise, or -1. It leaves
 * in `depths`, as f32, how far below `level` each variable that can fall now lies.
 */
export function updateGradient(
  gradient: usize,
  canRise: usize,
  canFall: usize,
  rowI: usize,
  rowJ: usize,
  step: f64,
  level: f64,
  count: i32,
  depths: usize,
): i32 {
  const steps = f64x2.splat(step);
  const levels = f64x2.splat(level);
  let best = -Infinity;
  let bests = f64x2.splat(best);
  let found = -1;
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 16) {
    const g = gradient + at * 2;
    const rise = canRise + at * 2;
    const fall = canFall + at * 2;
    const low = f64x2.sub(v128.load(g), f64x2.mul(steps, f64x2.sub(pairAt(rowI + at), pairAt(rowJ + at))));
    const high = f64x2.sub(v128.load(g, 16), f64x2.mul(steps, f64x2.sub(pairAt(rowI + at + 8), pairAt(rowJ + at + 8))));
    v128.store(g, low);
    v128.store(g, high, 16);
    const lowDepths = f32x4.demote_f64x2_zero(f64x2.sub(levels, f64x2.add(low, v128.load(fall))));
    const highDepths = f32x4.demote_f64x2_zero(f64x2.sub(levels, f64x2.add(high, v128.load(fall, 16))));
    v128.store(depths + at, v128.shuffle<f64>(lowDepths, highDepths, 0, 2));
    const greater = f64x2.pmax(f64x2.add(low, v128.load(rise)), f64x2.add(high, v128.load(rise, 16)));
    if (v128.any_true(f64x2.gt(greater, bests))) {
      for (let lane: usize = 0; lane < 4; lane++) {
        const value = load<f64>(g + lane * 8) + load<f64>(rise + lane * 8);
        if (value > best) {
          best = value;
          found = <i32>(at / 4 + lane);
        }
      }
      bests = f64x2.splat(best);
    }
  }
  return found;
}

/**
 * Among the variables that can fall, the one that gains most with i: violation² / (1 - K), for a kernel with
 * K(x, x) = 1, where violation = depth + `offset`. Returns -1 if no violation reaches `tolerance`. Only the choice is
 * made in f32, never the step. `ceiling` is just above 1, which keeps the curvature above 0 where points coincide.
 */
export function selectPartner(depths: usize, rowI: usize, offset: f32, tolerance: f32, ceiling: f32, count: i32): i32 {
  const offsets = f32x4.splat(offset);
  const ceilings = f32x4.splat(ceiling);
  const zero = f32x4.splat(0);
  let widest = zero;
  let best: f32 = 0;
  let bests = zero;
  let found = -1;
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 32) {
    const low = f32x4.pmax(zero, f32x4.add(v128.load(depths + at), offsets));
    const high = f32x4.pmax(zero, f32x4.add(v128.load(depths + at, 16), offsets));
    widest = f32x4.pmax(widest, f32x4.pmax(low, high));
    const lowGains = f32x4.gt(f32x4.mul(low, low), f32x4.mul(bests, f32x4.sub(ceilings, v128.load(rowI + at))));
    const highGains = f32x4.gt(f32x4.mul(high, high), f32x4.mul(bests, f32x4.sub(ceilings, v128.load(rowI + at, 16))));
    for (let lanes = i32x4.bitmask(lowGains) | (i32x4.bitmask(highGains) << 4); lanes; lanes &= lanes - 1) {
      const place = at + <usize>ctz(lanes) * 4;
      const violation = load<f32>(depths + place) + offset;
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

function pairAt(floats: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(floats));
}
