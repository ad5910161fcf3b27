import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { InputError, type Matrix, messageOf } from "@pdmbench/core";

declare const handle: unique symbol;
export type Handle = { readonly [handle]: true };

/** The calls of XGBoost's C API (include/xgboost/c_api.h) that training and scoring need. */
export interface Library {
  readonly version: string;
  /** Lends `work` the rows as a DMatrix, with such fields as "label" and "weight". */
  withMatrix<Result>(
    rows: Matrix,
    fields: Readonly<Record<string, Float64Array>>,
    work: (matrix: Handle) => Result,
  ): Result;
  withBooster<Result>(cached: readonly Handle[], work: (booster: Handle) => Result): Result;
  set(booster: Handle, params: Readonly<Record<string, string | number>>): void;
  update(booster: Handle, round: number, matrix: Handle): void;
  /** The probabilities after so many rounds; 0 is all of them. */
  predict(booster: Handle, matrix: Handle, rounds: number): Float64Array;
  save(booster: Handle, format?: "ubj" | "json"): Uint8Array;
  load(booster: Handle, saved: Uint8Array): void;
}

const require = createRequire(import.meta.url);

function libraryPath(): string {
  const folder = dirname(require.resolve("xgboost_node/package.json"));
  return join(folder, process.platform === "darwin" ? "binary/libxgboost.dylib" : "lib/libxgboost.so");
}

/** Opens the library that `XGBOOST_LIBRARY` names or, without it, the one that xgboost_node ships. */
export function openLibrary(): Library {
  try {
    return bind(process.env.XGBOOST_LIBRARY || libraryPath());
  } catch (error) {
    throw new InputError(
      `The XGBoost library cannot load (${messageOf(error).split("\n")[0]}). To get it, install OpenMP (libgomp1 on Debian, libomp on macOS), or set XGBOOST_LIBRARY to a libxgboost or xgboost.dll of version 1.7 or later.`,
    );
  }
}

function bind(path: string): Library {
  const koffi: typeof import("koffi") = require("koffi");
  const native = koffi.load(path);
  const lastError = native.func("const char *XGBGetLastError()");
  const checked = (signature: string): ((...values: unknown[]) => void) => {
    const call = native.func(`int ${signature}`);
    return (...values) => {
      if (call(...values) !== 0) throw new Error(`XGBoost: ${lastError().split("\n")[0]}`);
    };
  };
  const createMatrix = checked("XGDMatrixCreateFromMat(const float *, uint64_t, uint64_t, float, _Out_ void **)");
  const setField = checked("XGDMatrixSetFloatInfo(void *, const char *, const float *, uint64_t)");
  const freeMatrix = checked("XGDMatrixFree(void *)");
  const createBooster = checked("XGBoosterCreate(void **, uint64_t, _Out_ void **)");
  const freeBooster = checked("XGBoosterFree(void *)");
  const setParam = checked("XGBoosterSetParam(void *, const char *, const char *)");
  const predict = checked(
    "XGBoosterPredictFromDMatrix(void *, void *, const char *, _Out_ void **, _Out_ uint64_t *, _Out_ void **)",
  );
  const save = checked("XGBoosterSaveModelToBuffer(void *, const char *, _Out_ uint64_t *, _Out_ void **)");
  const load = checked("XGBoosterLoadModelFromBuffer(void *, const void *, uint64_t)");
  const version = [[0], [0], [0]];
  native.func("void XGBoostVersion(_Out_ int *, _Out_ int *, _Out_ int *)")(...version);

  const lend = <Result>(
    create: (out: unknown[]) => void,
    free: (handle: Handle) => void,
    work: (handle: Handle) => Result,
  ): Result => {
    const out: unknown[] = [null];
    create(out);
    try {
      return work(out[0] as Handle);
    } finally {
      free(out[0] as Handle);
    }
  };
  const set: Library["set"] = (booster, params) => {
    for (const [name, value] of Object.entries(params)) setParam(booster, name, String(value));
  };
  return {
    version: version.join("."),
    withMatrix: ({ rows, columns, values }, fields, work) =>
      lend(
        (out) => createMatrix(new Float32Array(values), rows, columns, Number.NaN, out),
        freeMatrix,
        (matrix) => {
          for (const [name, field] of Object.entries(fields)) setField(matrix, name, new Float32Array(field), rows);
          return work(matrix);
        },
      ),
    withBooster: (cached, work) => lend((out) => createBooster(cached, cached.length, out), freeBooster, work),
    set,
    update: checked("XGBoosterUpdateOneIter(void *, int, void *)"),
    predict(booster, matrix, rounds) {
      const config = { type: 0, training: false, iteration_begin: 0, iteration_end: rounds, strict_shape: false };
      const [shape, result] = [[null], [null]];
      predict(booster, matrix, JSON.stringify(config), shape, [0], result);
      return new Float64Array(koffi.decode(result[0], "float", Number(koffi.decode(shape[0], "uint64_t"))));
    },
    save(booster, format = "ubj") {
      const [length, bytes] = [[0], [null]];
      save(booster, JSON.stringify({ format }), length, bytes);
      return koffi.decode(bytes[0], "uint8_t", Number(length[0]));
    },
    load: (booster, saved) => load(booster, saved, saved.length),
  };
}
