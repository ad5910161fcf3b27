// The candidates of a neighbour search: their f32 distances in `kept`, and beside them their `places`.

/**
 * Adds the distances that are not above `limit`, with their places counted from `first`. Returns how many there are.
 * `count` is a multiple of 16.
 */
export function keepWithin(distances: usize, count: i32, limit: f32, first: i32, kept: usize, places: usize): i32 {
  const limits = f32x4.splat(limit);
  let found: usize = 0;
  for (let start = 0; start < count; start += 16) {
    const at = distances + <usize>start * 4;
    const low = i16x8.narrow_i32x4_s(f32x4.gt(v128.load(at), limits), f32x4.gt(v128.load(at, 16), limits));
    const high = i16x8.narrow_i32x4_s(f32x4.gt(v128.load(at, 32), limits), f32x4.gt(v128.load(at, 48), limits));
    for (let lanes = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) ^ 0xffff; lanes; lanes &= lanes - 1, found += 4) {
      store<f32>(kept + found, load<f32>(at + <usize>ctz(lanes) * 4));
      store<i32>(places + found, first + start + ctz(lanes));
    }
  }
  return <i32>(found / 4);
}

/** Drops the candidates above `limit`, and returns how many are left. */
export function dropBeyond(kept: usize, places: usize, count: i32, limit: f32): i32 {
  let left: usize = 0;
  for (let at: usize = 0, end = <usize>count * 4; at < end; at += 4) {
    const distance = load<f32>(kept + at);
    store<f32>(kept + left, distance);
    store<i32>(places + left, load<i32>(places + at));
    left += <usize>!(distance > limit) * 4;
  }
  return <i32>(left / 4);
}

const INFINITE = 0x7f800000;

// Floats above 0 are in the order of their bits. These count by them with no branch to mispredict, and need room for 8
// more after the last.

function pad(end: usize): void {
  v128.store(end, i32x4.splat(i32.MAX_VALUE));
  v128.store(end, i32x4.splat(i32.MAX_VALUE), 16);
}

function countBelow(kept: usize, end: usize, bits: i32): i32 {
  const bounds = i32x4.splat(bits);
  let low = i32x4.splat(0);
  let high = low;
  for (let at = kept; at < end; at += 32) {
    low = i32x4.sub(low, i32x4.gt_s(bounds, v128.load(at)));
    high = i32x4.sub(high, i32x4.gt_s(bounds, v128.load(at, 16)));
  }
  const both = i32x4.add(low, high);
  const halves = i32x4.add(both, v128.shuffle<i32>(both, both, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** The k-th least distance, or up to 0.1% more, by bisection. */
export function kthLeast(kept: usize, count: i32, k: i32): f32 {
  const end = kept + <usize>count * 4;
  pad(end);
  let bound = 0;
  for (let bit = 1 << 30; bit >= 1 << 13; bit >>= 1) bound += select(bit, 0, countBelow(kept, end, bound + bit) < k);
  return reinterpret<f32>(min(bound, INFINITE - (1 << 13)) + (1 << 13));
}

const MOST_SORTED = 256;

/** Copies the places to `out`: if there are few, nearly in the order of their distances, which this overwrites. */
export function roughlySort(kept: usize, places: usize, count: i32, out: usize): void {
  const size = <usize>count * 4;
  if (count > MOST_SORTED) {
    memory.copy(out, places, size);
    return;
  }
  // With its index in its last bits, no two are equal.
  for (let at: usize = 0; at < size; at += 4)
    store<i32>(kept + at, (load<i32>(kept + at) & -MOST_SORTED) | <i32>(at / 4));
  pad(kept + size);
  for (let at: usize = 0; at < size; at += 4) {
    store<i32>(out + <usize>countBelow(kept, kept + size, load<i32>(kept + at)) * 4, load<i32>(places + at));
  }
}
