import { indicesWhere, type Matrix } from "@pdmbench/core";
import { project, writePoints } from "@pdmbench/kernels";
import { Graph, openSession, type Session } from "@pdmbench/onnx";
import { decisionValues, type Machine } from "./decision.js";

// One run takes BLOCKS blocks of LANES rows, and at most MOST_SUPPORT vectors: a block's kernel values fit the L2 cache.
const LANES = 128;
const BLOCKS = 8;
const MOST_SUPPORT = 1536;
const LEAST_SUPPORT = 64;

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

/**
 * `decisionValues` for many rows, as matrix products in the ONNX runtime, whose wide vectors make it about three
 * times as fast. The kernel is the same f32 formula, rounded in another order.
 */
export async function bulkValues(machine: Machine, rows: Matrix): Promise<Float64Array> {
  if (!machine.frame.expanded || machine.rows < LEAST_SUPPORT) return decisionValues(machine, rows);
  const projection = project(machine.frame, machine, rows);
  const { dimensions } = projection;
  const [vectors, points] = [machine, rows].map((matrix) => {
    const written = new Float32Array(matrix.rows * dimensions);
    writePoints(matrix, projection, written);
    return written;
  });
  // ln 2 (2u, -‖u‖², -1) · (v, 1, ‖v‖²) is the kernel's natural exponent.
  const length = dimensions + 1;
  const order = balancedOrder(machine.coefficients);
  const support = new Float32Array(machine.rows * length).fill(-Math.LN2);
  const weights = new Float32Array(machine.rows);
  order.forEach((from, place) => {
    for (let at = 0; at < dimensions; at++) {
      support[place * length + at] = (at < dimensions - 1 ? 2 : -1) * Math.LN2 * vectors[from * dimensions + at];
    }
    weights[place] = machine.coefficients[from];
  });

  const session = await sessionFor(length);
  const values = new Float64Array(rows.rows).fill(machine.bias);
  const blocks = new Float32Array(BLOCKS * length * LANES).fill(1);
  for (let first = 0; first < rows.rows; first += BLOCKS * LANES) {
    const count = Math.min(BLOCKS * LANES, rows.rows - first);
    writeBlocks(points.subarray(first * dimensions), count, dimensions, blocks);
    for (let start = 0; start < machine.rows; start += MOST_SUPPORT) {
      const end = Math.min(start + MOST_SUPPORT, machine.rows);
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
function writeBlocks(points: Float32Array, count: number, dimensions: number, blocks: Float32Array): void {
  for (let row = 0; row < count; row++) {
    const column = (row - (row % LANES)) * (dimensions + 1) + (row % LANES);
    for (let at = 0; at < dimensions - 1; at++) blocks[column + at * LANES] = points[row * dimensions + at];
    blocks[column + dimensions * LANES] = points[(row + 1) * dimensions - 1];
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
 * How far a bulk value can be from `decisionValues`'. It allows every term its worst rounding in the same direction,
 * which is hundreds of times what is seen.
 */
export function bulkError({ coefficients, frame }: Machine): number {
  const size = coefficients.reduce((total, coefficient) => total + Math.abs(coefficient), 0);
  return frame.expanded ? 1e-7 * size * (16 + 2 * frame.centre.length * frame.largestNorm) : 0;
}
