// The two passes of one SMO iteration (Fan, Chen and Lin 2005). Kernel rows are f32, everything else f64.
// A variable that cannot rise has -Infinity in `canRise`, one that cannot fall +Infinity in `canFall`; others 0.
// `count` is a multiple of 4.

/** gradient -= step (rowI - rowJ). Returns the variable with the greatest gradient that can rise, or -1. */
export function updateGradient(gradient: usize, canRise: usize, rowI: usize, rowJ: usize, step: f64, count: i32): i32 {
  const steps = f64x2.splat(step);
  let best = -Infinity;
  let bests = f64x2.splat(best);
  let found = -1;
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 16) {
    const g = gradient + at * 2;
    const rise = canRise + at * 2;
    const lowChange = f64x2.sub(pairAt(rowI + at), pairAt(rowJ + at));
    const highChange = f64x2.sub(pairAt(rowI + at + 8), pairAt(rowJ + at + 8));
    const low = f64x2.sub(v128.load(g), f64x2.mul(steps, lowChange));
    const high = f64x2.sub(v128.load(g, 16), f64x2.mul(steps, highChange));
    v128.store(g, low);
    v128.store(g, high, 16);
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
 * Among the variables that can fall, the one that gains most with i: (top - gradient)² / (1 - K), for a kernel
 * with K(x, x) = 1. Returns -1 if none gains, and writes the greatest violation, top - gradient, to `gap`.
 */
export function selectPartner(gradient: usize, canFall: usize, rowI: usize, top: f64, count: i32, gap: usize): i32 {
  const tops = f64x2.splat(top);
  const zero = f64x2.splat(0);
  const ceiling = f64x2.splat(ALMOST_ONE);
  let widest = zero;
  let best: f64 = 0;
  let bests = zero;
  let found = -1;
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 16) {
    const g = gradient + at * 2;
    const fall = canFall + at * 2;
    const low = f64x2.pmax(f64x2.sub(tops, f64x2.add(v128.load(g), v128.load(fall))), zero);
    const high = f64x2.pmax(f64x2.sub(tops, f64x2.add(v128.load(g, 16), v128.load(fall, 16))), zero);
    widest = f64x2.pmax(widest, f64x2.pmax(low, high));
    const lowGains = f64x2.gt(f64x2.mul(low, low), f64x2.mul(bests, f64x2.sub(ceiling, pairAt(rowI + at))));
    const highGains = f64x2.gt(f64x2.mul(high, high), f64x2.mul(bests, f64x2.sub(ceiling, pairAt(rowI + at + 8))));
    if (v128.any_true(v128.or(lowGains, highGains))) {
      for (let lane: usize = 0; lane < 4; lane++) {
        const violation = top - (load<f64>(g + lane * 8) + load<f64>(fall + lane * 8));
        const curvature = ALMOST_ONE - min(1, <f64>load<f32>(rowI + at + lane * 4));
        if (violation > 0 && violation * violation > best * curvature) {
          best = (violation * violation) / curvature;
          found = <i32>(at / 4 + lane);
        }
      }
      bests = f64x2.splat(best);
    }
  }
  store<f64>(gap, max(f64x2.extract_lane(widest, 0), f64x2.extract_lane(widest, 1)));
  return found;
}

// Keeps the curvature above 0 where two points coincide.
const ALMOST_ONE: f64 = 1 + 1e-12;

function pairAt(floats: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(floats));
}
