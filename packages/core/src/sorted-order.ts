import { range } from "./vector.js";

const DIGITS = 256;

function deal(keys: Int32Array, starts: Int32Array, pass: number, from: Int32Array, to: Int32Array): void {
  for (let at = 0; at < from.length; at++) {
    const index = from[at];
    to[starts[pass * DIGITS + ((keys[index] >>> (8 * pass)) & 255)]++] = index;
  }
}

/**
 * The indices from the least finite value to the greatest, with ties in their given order. It is a radix sort on the
 * values as f32, several times as fast as a sort by comparisons, which then orders any that f32 cannot tell apart.
 *
 * @example sortedOrder([3, 1, 2]) // [1, 2, 0]
 */
export function sortedOrder(values: ArrayLike<number>): Int32Array {
  const { length } = values;
  const keys = new Int32Array(new Float32Array(values).buffer);
  // Where each digit's indices go in each of the four passes.
  const starts = new Int32Array(4 * DIGITS);
  for (let at = 0; at < length; at++) {
    // These integers, unsigned, are in the order of the floats, and -0 is 0.
    const key = (((keys[at] & 0x7fffffff) ^ (keys[at] >> 31)) - (keys[at] >> 31)) ^ (1 << 31);
    keys[at] = key;
    starts[key & 255]++;
    starts[DIGITS + ((key >>> 8) & 255)]++;
    starts[2 * DIGITS + ((key >>> 16) & 255)]++;
    starts[3 * DIGITS + (key >>> 24)]++;
  }
  for (let at = 0, total = 0; at < starts.length; at++) {
    const count = starts[at];
    if (at % DIGITS === 0) total = 0;
    starts[at] = total;
    total += count;
  }
  const [order, spare] = [range(length), new Int32Array(length)];
  for (let pass = 0; pass < 4; pass += 2) {
    deal(keys, starts, pass, order, spare);
    deal(keys, starts, pass + 1, spare, order);
  }
  for (let start = 0, end = 1; start < length; start = end++) {
    let isSorted = true;
    for (; end < length && keys[order[end]] === keys[order[start]]; end++)
      isSorted &&= values[order[end - 1]] <= values[order[end]];
    if (!isSorted) order.subarray(start, end).sort((a, b) => values[a] - values[b] || a - b);
  }
  return order;
}
