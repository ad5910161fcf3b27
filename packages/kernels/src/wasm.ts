import { readFileSync } from "node:fs";
import { InputError } from "@pdmbench/core";
import type { Kernels } from "./signatures.js";

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

// Node's type definitions leave WebAssembly out.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernels & { memory: Memory; staticBytes(): number } };
};

const { exports } = new WebAssembly.Instance(
  new WebAssembly.Module(readFileSync(new URL("../dist/kernels.wasm", import.meta.url))),
);

export const kernels: Kernels = exports;

const PAGE = 65536;
const MOST_BYTES = 2 ** 32 - PAGE;
const STATIC_BYTES = exports.staticBytes();
let inUse = false;

type ArrayType = typeof Float64Array | typeof Float32Array | typeof Int32Array | typeof Uint8Array;

export type Layout = Readonly<Record<string, readonly [type: ArrayType, length: number]>>;

export type Arrays<Of extends Layout> = { readonly [Name in keyof Of]: Of[Name][0]["prototype"] };

/**
 * Lends `work` arrays that the kernels can reach. They start with whatever the last call left, and are valid
 * until `work` returns, so it must be synchronous. A page that is never touched takes no memory.
 */
export function withMemory<const Of extends Layout, Result>(layout: Of, work: (arrays: Arrays<Of>) => Result): Result {
  if (inUse) throw new Error("withMemory cannot be nested.");
  let end = STATIC_BYTES;
  const places = Object.entries(layout).map(([name, [Type, length]]) => {
    const offset = end;
    end += Math.ceil((length * Type.BYTES_PER_ELEMENT) / 64) * 64;
    return { name, Type, length, offset };
  });
  if (end > MOST_BYTES) {
    throw new InputError(`This fit needs ${(end / 2 ** 30).toFixed(1)} GiB of working memory, and 4 GiB is the limit.`);
  }
  const missing = end - exports.memory.buffer.byteLength;
  // It starts at 640 MiB, since once any memory has grown, V8 checks every access to a typed array for that.
  if (missing > 0) exports.memory.grow(Math.ceil(missing / PAGE));
  const { buffer } = exports.memory;
  const arrays = places.map(({ name, Type, length, offset }) => [name, new Type(buffer, offset, length)]);
  inUse = true;
  try {
    return work(Object.fromEntries(arrays));
  } finally {
    inUse = false;
  }
}
