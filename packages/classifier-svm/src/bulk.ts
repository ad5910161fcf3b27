import { dot, gather, indicesWhere, type Matrix, range } from "@pdmbench/core";
import { type Points, selectPoints } from "@pdmbench/kernels";
import { Graph, openSession, type Session } from "@pdmbench/onnx";
import { type Expansion, inOneFrame, kernelSums, type Machine } from "./decision.js";

// One run takes BLOCKS blocks of LANES rows, and at most MOST_SUPPORT vectors: a block's kernel values fit the L2 cache.
const LANES = 128;
const BLOCKS = 8;
const MOST_SUPPORT = 1536;
const LEAST_SUPPORT = 64;
// A vector of this squared norm is rounded no more than two outliers are in an expanded frame.
const MOST_NORM = 85;

const sessions = new Map<number, Promise<Session>>();

/** weights × exp(support × rows), for points of this length. */
function sessionFor(length: number): Promise<Session> {
  const known = sessions.get(length);
  if (known) return known;
  const graph = new Graph();
  const [support, weights] = [graph.input("support", [-1, length]), graph.input("weights", [1, -1])];
  const shapes = Array.from({ length: BLOCKS }, () => [length, LANES]);
  const sums = graph
    .applyMany("Split", [graph.input("rows", [BLOCKS * length, LANES])], shapes, { axis: 0 })
    .map((block) => {
      const kernel = graph.apply("Exp", [graph.apply("MatMul", [support, block], [-1, LANES])], [-1, LANES]);
      return graph.apply("MatMul", [weights, kernel], [1, LANES]);
    });
  const session = openSession(graph.toModel({ sums: graph.apply("Concat", sums, [BLOCKS, LANES], { axis: 0 }) }));
  sessions.set(length, session);
  return session;
}

/** `decisionValues`, by `bulkSums`. */
export function bulkValues(machine: Machine, rows: Matrix): Promise<Float64Array> {
  return bulkSums(...inOneFrame(machine, rows), range(rows.rows), machine.bias);
}

/** Each point's squared norm. */
function normsOf({ count, dimensions, expanded, values }: Points): Float64Array {
  const norms = new Float64Array(count);
  for (let point = 0; point < count; point++) {
    const end = (point + 1) * dimensions;
    if (expanded) norms[point] = values[end - 1];
    else for (let at = end - dimensions; at < end; at++) norms[point] += values[at] * values[at];
  }
  return norms;
}

/**
 * `kernelSums` for many of the points, as matrix products in the ONNX runtime, whose wide vectors make it about three
 * times as fast. Those take the expanded form, so the few vectors that lie too far out for it are left to `kernelSums`.
 */
export async function bulkSums(
  expansion: Expansion,
  points: Points,
  rows: Int32Array,
  bias = 0,
): Promise<Float64Array> {
  const { coefficients, points: vectors } = expansion;
  const norms = normsOf(vectors);
  const [near, far] = [true, false].map((side) =>
    indicesWhere(vectors.count, (at) => (points.expanded || norms[at] <= MOST_NORM) === side),
  );
  if (near.length < LEAST_SUPPORT) return kernelSums(expansion, selectPoints(points, rows), bias);
  const values =
    far.length > 0
      ? kernelSums(
          { points: selectPoints(vectors, far), coefficients: gather(coefficients, far) },
          selectPoints(points, rows),
          bias,
        )
      : new Float64Array(rows.length).fill(bias);

  // ln 2 (2u, -‖u‖², -1) · (v, 1, ‖v‖²) is the kernel's natural exponent.
  const [size, length] = [near.length, points.dimensions - +points.expanded + 2];
  const order = gather(near, balancedOrder(gather(coefficients, near)));
  const support = new Float32Array(size * length).fill(-Math.LN2);
  const weights = new Float32Array(gather(coefficients, order));
  order.forEach((from, place) => {
    for (let at = 0; at < length - 2; at++)
      support[place * length + at] = 2 * Math.LN2 * vectors.values[from * vectors.dimensions + at];
    support[(place + 1) * length - 2] = -Math.LN2 * norms[from];
  });

  const session = await sessionFor(length);
  const rowNorms = normsOf(points);
  const blocks = new Float32Array(BLOCKS * length * LANES).fill(1);
  for (let first = 0; first < rows.length; first += BLOCKS * LANES) {
    const count = Math.min(BLOCKS * LANES, rows.length - first);
    writeBlocks(points, rowNorms, rows.subarray(first, first + count), blocks);
    for (let start = 0; start < size; start += MOST_SUPPORT) {
      const end = Math.min(start + MOST_SUPPORT, size);
      const { sums } = await session.run({
        support: { values: support.subarray(start * length, end * length), shape: [end - start, length] },
        weights: { values: weights.subarray(start, end), shape: [1, end - start] },
        rows: { values: blocks, shape: [BLOCKS * length, LANES] },
      });
      for (let row = 0; row < count; row++) values[first + row] += sums[row];
    }
  }
  return values;
}

/** Each point becomes a column of a block, with its norm last. The 1 before the norm is already there. */
function writeBlocks(
  { dimensions, values }: Points,
  norms: Float64Array,
  rows: Int32Array,
  blocks: Float32Array,
): void {
  const length = blocks.length / (BLOCKS * LANES);
  for (let place = 0; place < rows.length; place++) {
    const column = (place - (place % LANES)) * length + (place % LANES);
    const start = rows[place] * dimensions;
    for (let at = 0; at < length - 2; at++) blocks[column + at * LANES] = values[start + at];
    blocks[column + (length - 1) * LANES] = norms[rows[place]];
  }
}

/** Takes the two signs in turn so that the running sum stays near 0, where f32 adds no more error than a term has. */
function balancedOrder(coefficients: Float64Array): Int32Array {
  const sides = [true, false].map((isPositive) =>
    indicesWhere(coefficients.length, (at) => coefficients[at] > 0 === isPositive),
  );
  const taken = [0, 0];
  let total = 0;
  return new Int32Array(coefficients.length).map(() => {
    const side = taken[1] === sides[1].length || (total <= 0 && taken[0] < sides[0].length) ? 0 : 1;
    const next = sides[side][taken[side]++];
    total += coefficients[next];
    return next;
  });
}

/**
 * How far a bulk value can be from `kernelSums`'. It allows every term its worst rounding in the same direction,
 * which is far more than is seen. That grows with ‖u‖² + ‖v‖², but the kernel falls faster than ‖v‖² can grow beyond
 * ‖u‖²: K (‖u‖² + ‖v‖²) < 3 ‖u‖² + 2.
 */
export function bulkError({ coefficients, points }: Expansion): number {
  const worst = normsOf(points).map((norm) => 16 + points.dimensions * (3 * norm + 2));
  return 1e-7 * dot(coefficients.map(Math.abs), worst);
}
