// RBF kernel values in f32, as 2^-‖u - v‖² of points scaled to that end. K(u, v) = K(v, u) exactly.
// `expanded` points have their squared norm as one more dimension, and take the faster ‖u‖² + ‖v‖² - 2 u·v.

import { squaredDistances } from "./distance";

function expandedDistances(query: usize, tiles: usize, count: i32, dimensions: i32, out: usize): void {
  const queryEnd = query + <usize>(dimensions - 1) * 4;
  const norm = v128.load32_splat(queryEnd);
  let tile = tiles;
  for (let to = out, end = out + <usize>count * 4; to < end; to += 64, tile += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = query; at < queryEnd; at += 4, tile += 64) {
      const q = v128.load32_splat(at);
      a = f32x4.add(a, f32x4.mul(q, v128.load(tile)));
      b = f32x4.add(b, f32x4.mul(q, v128.load(tile, 16)));
      c = f32x4.add(c, f32x4.mul(q, v128.load(tile, 32)));
      d = f32x4.add(d, f32x4.mul(q, v128.load(tile, 48)));
    }
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile)), f32x4.add(a, a)));
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile, 16)), f32x4.add(b, b)), 16);
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile, 32)), f32x4.add(c, c)), 32);
    v128.store(to, f32x4.sub(f32x4.add(norm, v128.load(tile, 48)), f32x4.add(d, d)), 48);
  }
}

// The greatest distance, the number whose addition rounds to a whole, then 2^-f's polynomial on [-1/2, 1/2], by least
// squares at Chebyshev nodes. Read from memory so that they stay in registers: V8 rebuilds literals in the loop.
const EXP = memory.data<f32>([80, 12582912, 1, -0.693146856, 0.24022238, -0.05550893, 0.009671698, -0.001321867]);

/** The query's kernel value with each point, never below 2⁻⁸⁰. The polynomial is within a relative 1.1e-7. */
export function rbfRow(query: usize, tiles: usize, count: i32, dimensions: i32, expanded: bool, out: usize): void {
  if (expanded) expandedDistances(query, tiles, count, dimensions, out);
  else squaredDistances(query, tiles, count, dimensions, out);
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
