/** 0, 1, …, length - 1. */
export function range(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

/** The indices below `length` that pass the test, in order. */
export function indicesWhere(length: number, test: (index: number) => boolean): Int32Array {
  const indices = new Int32Array(length);
  let count = 0;
  for (let index = 0; index < length; index++) if (test(index)) indices[count++] = index;
  return indices.slice(0, count);
}

/** The values at those indices, in an array of the same kind. */
export function gather<Values extends Float64Array | Int32Array>(values: Values, indices: ArrayLike<number>): Values {
  const gathered = new (values.constructor as new (length: number) => Values)(indices.length);
  for (let at = 0; at < indices.length; at++) gathered[at] = values[indices[at]];
  return gathered;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The items under each key. Keys and items keep the order in which they first appear. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first of the items with the greatest score. */
export function maxBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map((item) => scoreOf(item));
  return items[scores.reduce((best, score, at) => (score > scores[best] ? at : best), 0)];
}

/** As `Math.max`, for more values than a call can take. */
export function greatest(values: ArrayLike<number>): number {
  let found = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < values.length; at++) found = Math.max(found, values[at]);
  return found;
}

export function least(values: ArrayLike<number>): number {
  return -greatest(Float64Array.from(values, (value) => -value));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Quantiles with linear interpolation, as numpy's `nanquantile` gives them. They are NaN where there is no number. */
export function quantiles(values: ArrayLike<number>, shares: readonly number[]): number[] {
  const all = new Float64Array(values).sort();
  // NaN sorts last.
  const sorted = all.subarray(0, all.findLastIndex((value) => !Number.isNaN(value)) + 1);
  return shares.map((share) => {
    const place = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    return below + (above - below) * (place - Math.floor(place));
  });
}

export function median(values: ArrayLike<number>): number {
  return quantiles(values, [0.5])[0];
}
