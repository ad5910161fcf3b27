import { range } from "./vector.js";

const DIGIT_BITS = 8;
const DIGITS = 2 ** DIGIT_BITS;

/**
 * The indices from the least finite value to the greatest, with ties in their given order. It is a radix sort on the
 * values as f32, several times as fast as a sort by comparisons, which then orders any that f32 cannot tell apart.
 *
 * @example sortedOrder([3, 1, 2]) // [1, 2, 0]
 */
export function sortedOrder(values: ArrayLike<number>): Int32Array {
  const { length } = values;
  const keys = new Int32Array(new Float32Array(values).buffer);
  // These integers, unsigned, are in the order of the floats, and -0 is 0.
  for (let at = 0; at < length; at++)
    keys[at] = (((keys[at] & 0x7fffffff) ^ (keys[at] >> 31)) - (keys[at] >> 31)) ^ (1 << 31);
  let order = range(length);
  let spare: Int32Array = new Int32Array(length);
  const ends = new Int32Array(DIGITS + 1);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    ends.fill(0);
    for (let at = 0; at < length; at++) ends[((keys[at] >>> shift) & (DIGITS - 1)) + 1]++;
    for (let digit = 0; digit < DIGITS; digit++) ends[digit + 1] += ends[digit];
    for (let at = 0; at < length; at++) spare[ends[(keys[order[at]] >>> shift) & (DIGITS - 1)]++] = order[at];
    [order, spare] = [spare, order];
  }
  for (let start = 0, end = 1; start < length; start = end++) {
    let isSorted = true;
    for (; end < length && keys[order[end]] === keys[order[start]]; end++)
      isSorted &&= values[order[end - 1]] <= values[order[end]];
    if (!isSorted) order.subarray(start, end).sort((a, b) => values[a] - values[b] || a - b);
  }
  return order;
}
