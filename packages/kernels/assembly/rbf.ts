// RBF kernel values in f32, as 2^-‖u - v‖² of points scaled to that end. K(u, v) = K(v, u) exactly.

import { distances } from "./distance";

// The greatest distance, the number whose addition rounds to a whole, then 2^-f's polynomial on [-1/2, 1/2], by least
// squares at Chebyshev nodes. Read from memory so that they stay in registers: V8 rebuilds literals in the loop.
const EXP = memory.data<f32>([80, 12582912, 1, -0.693146856, 0.24022238, -0.05550893, 0.009671698, -0.001321867]);

/** The query's kernel value with each point, never below 2⁻⁸⁰. The polynomial is within a relative 1.1e-7. */
export function rbfRow(query: usize, tiles: usize, count: i32, dimensions: i32, expanded: bool, out: usize): void {
  distances(query, tiles, count, dimensions, expanded, out);
  const most = v128.load32_splat(EXP);
  const rounder = v128.load32_splat(EXP, 4);
  const c0 = v128.load32_splat(EXP, 8);
  const c1 = v128.load32_splat(EXP, 12);
  const c2 = v128.load32_splat(EXP, 16);
  const c3 = v128.load32_splat(EXP, 20);
  const c4 = v128.load32_splat(EXP, 24);
  const c5 = v128.load32_splat(EXP, 28);
  for (let at = out, end = out + <usize>count * 4; at < end; at += 16) {
    const distance = f32x4.pmin(most, v128.load(at));
    const whole = f32x4.add(distance, rounder);
    const f = f32x4.sub(distance, f32x4.sub(whole, rounder));
    // Estrin's scheme: its steps wait less for one another than Horner's.
    const square = f32x4.mul(f, f);
    const high = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(c5, f), c4), square), f32x4.add(f32x4.mul(c3, f), c2));
    const power = f32x4.add(f32x4.add(f32x4.mul(high, square), f32x4.mul(c1, f)), c0);
    v128.store(at, i32x4.sub(power, i32x4.shl(whole, 23)));
  }
}

const BLOCK = 256;
const ROW = memory.data(BLOCK * 4, 64);

/** sums[i] += Σ weights[q] K(query q, point i), in f64, a block of points at a time so that it stays in cache. */
export function addRbfSums(
  queries: usize,
  weights: usize,
  queryCount: i32,
  tiles: usize,
  count: i32,
  dimensions: i32,
  expanded: bool,
  sums: usize,
): void {
  const pointBytes = <usize>dimensions * 4;
  for (let start = 0; start < count; start += BLOCK) {
    const size = min(BLOCK, count - start);
    for (let query: usize = 0; query < <usize>queryCount; query++) {
      rbfRow(queries + query * pointBytes, tiles + <usize>start * pointBytes, size, dimensions, expanded, ROW);
      const weight = v128.load64_splat(weights + query * 8);
      for (let at = ROW, end = ROW + <usize>size * 4, to = sums + <usize>start * 8; at < end; at += 16, to += 32) {
        const low = f64x2.mul(weight, f64x2.promote_low_f32x4(v128.load64_zero(at)));
        const high = f64x2.mul(weight, f64x2.promote_low_f32x4(v128.load64_zero(at, 8)));
        v128.store(to, f64x2.add(v128.load(to), low));
        v128.store(to, f64x2.add(v128.load(to, 16), high), 16);
      }
    }
  }
}

/** Every point's `rbfRow`, one after another. Half is computed, and the rest is its mirror image. */
export function rbfMatrix(points: usize, tiles: usize, count: i32, dimensions: i32, expanded: bool, out: usize): void {
  const pointBytes = <usize>dimensions * 4;
  const stride = <usize>count * 4;
  for (let start = 0; start < count; start += SQUARE) {
    const size = min(SQUARE, count - start);
    const block = tiles + <usize>start * pointBytes;
    for (let first = start; first < count; first += 4) {
      const corner = out + <usize>first * stride + <usize>start * 4;
      for (let query: usize = 0; query < 4; query++) {
        rbfRow(
          points + (<usize>first + query) * pointBytes,
          block,
          size,
          dimensions,
          expanded,
          corner + query * stride,
        );
      }
      if (first < start + size) continue;
      let to = out + <usize>start * stride + <usize>first * 4;
      for (let from = corner, end = corner + <usize>size * 4; from < end; from += 16, to += 4 * stride)
        transpose(from, to, stride);
    }
  }
}

const SQUARE = 128;

/** Of four rows of four. */
function transpose(from: usize, to: usize, stride: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + stride);
  const c = v128.load(from + 2 * stride);
  const d = v128.load(from + 3 * stride);
  const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  const highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(lowAB, lowCD, 0, 2));
  v128.store(to + stride, v128.shuffle<f64>(lowAB, lowCD, 1, 3));
  v128.store(to + 2 * stride, v128.shuffle<f64>(highAB, highCD, 0, 2));
  v128.store(to + 3 * stride, v128.shuffle<f64>(highAB, highCD, 1, 3));
}
