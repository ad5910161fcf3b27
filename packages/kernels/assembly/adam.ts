// Below this, a number is on its way to the subnormal ones that some processors crawl over, and becomes 0.
const TINY: f32 = 1e-30;

function flushed(values: v128, tinies: v128): v128 {
  return v128.andnot(values, f32x4.lt(f32x4.abs(values), tinies));
}

/**
 * One step of Adam, in f32. `state` holds `count` weights, then as many means, squares and L2 penalties, and `count` is
 * a multiple of 4. `length` and `epsilon` hold the correction for the moments' bias.
 */
export function adamStep(
  state: usize,
  gradient: usize,
  count: i32,
  share: f32,
  length: f32,
  epsilon: f32,
  beta1: f64,
  beta2: f64,
): void {
  const size = <usize>count * 4;
  const shares = f32x4.splat(share);
  const lengths = f32x4.splat(length);
  const epsilons = f32x4.splat(epsilon);
  const fast = f32x4.splat(<f32>(1 - beta1));
  const slow = f32x4.splat(<f32>(1 - beta2));
  const tinies = f32x4.splat(TINY);
  const weightTinies = f32x4.sqrt(tinies);
  for (let at = state, from = gradient, end = state + size; at < end; at += 16, from += 16) {
    const weight = v128.load(at);
    const slope = f32x4.add(v128.load(from), f32x4.mul(f32x4.mul(v128.load(at + 3 * size), shares), weight));
    let mean = v128.load(at + size);
    let square = v128.load(at + 2 * size);
    mean = flushed(f32x4.add(mean, f32x4.mul(fast, f32x4.sub(slope, mean))), tinies);
    square = flushed(f32x4.add(square, f32x4.mul(slow, f32x4.sub(f32x4.mul(slope, slope), square))), tinies);
    const step = f32x4.div(f32x4.mul(lengths, mean), f32x4.add(f32x4.sqrt(square), epsilons));
    v128.store(at, flushed(f32x4.sub(weight, step), weightTinies));
    v128.store(at + size, mean);
    v128.store(at + 2 * size, square);
  }
}
