import { createHash } from "node:crypto";
import { decode, ExtensionCodec, encode } from "@msgpack/msgpack";
import type { Model } from "./contracts.js";
import { InputError, messageOf } from "./errors.js";
import type { Inputs } from "./examples.js";
import { checkWidth } from "./matrix.js";

// A type's place in this list is its MessagePack extension number in every stored model: only append.
const arrayTypes = [Float64Array, Float32Array, Int32Array];

const extensionCodec = new ExtensionCodec();
arrayTypes.forEach((ArrayType, type) => {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof ArrayType ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    decode: (bytes) => new ArrayType(new Uint8Array(bytes).buffer),
  });
});

/** Plain data and typed arrays as MessagePack, which holds no code. `kind` says what they are. */
export function encodeState(kind: string, state: unknown): Uint8Array {
  return encode({ kind, state }, { extensionCodec, ignoreUndefined: true });
}

export function decodeState<State>(kind: string, bytes: Uint8Array): State {
  try {
    const stored = decode(bytes, { extensionCodec }) as { kind?: unknown; state: State };
    if (stored.kind !== kind)
      throw new Error(typeof stored.kind === "string" ? `it holds "${stored.kind}"` : "no kind");
    return stored.state;
  } catch (error) {
    throw new InputError(`These bytes are not a saved "${kind}" (${messageOf(error)}).`);
  }
}

export interface ModelKind<State> {
  create(state: State): Model;
  load(saved: Uint8Array): Promise<Model>;
}

/**
 * For a model that is nothing but data: given how its state scores rows, this supplies saving and loading.
 * `extras` gives the optional parts of a `Model`.
 */
export function modelKind<State extends { readonly columns: number }>(
  kind: string,
  score: (state: State, inputs: Inputs) => Float64Array | Promise<Float64Array>,
  extras?: (state: State) => Omit<Model, "score" | "save" | "dispose">,
): ModelKind<State> {
  const create = (state: State): Model => ({
    ...extras?.(state),
    async score(inputs) {
      checkWidth(inputs, state.columns);
      return inputs.rows === 0 ? new Float64Array(0) : score(state, inputs);
    },
    save: () => encodeState(kind, state),
    dispose() {},
  });
  return { create, load: async (saved) => create(decodeState(kind, saved)) };
}

/** The SHA-256 of some bytes, or of plain data as it would be stored. */
export function digestOf(value: unknown): string {
  return createHash("sha256")
    .update(value instanceof Uint8Array ? value : encodeState("", value))
    .digest("hex");
}
