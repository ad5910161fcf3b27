import {
  addTreeValues,
  columnMeans,
  InputError,
  linearMargins,
  type Matrix,
  type MatrixLike,
  type Model,
  marginsOf,
  mean,
  Random,
  range,
  type Structure,
  selectRows,
  toMatrix,
} from "@pdmbench/core";
import { permutationShap } from "./permutation-shap.js";
import { treeShap } from "./tree-shap.js";

/** How many background rows the exact methods are usually given, and how many of them the sampled one uses. */
export const BACKGROUND_ROWS = { exact: 50, sampled: 10 };

export interface Explanation {
  readonly method: "tree" | "linear" | "permutation";
  /** Whether the values are in log-odds. Otherwise they are on the scale of the model's own scores. */
  readonly isLogOdds: boolean;
  /** The background's mean output. */
  readonly base: number;
  readonly outputs: Float64Array;
  /** For each row and input. A row's values add up to its output less the base. */
  readonly values: Matrix;
}

export interface ExplainOptions {
  /** For the sampled method. Each is taken in both directions. By default 10. */
  readonly permutations?: number;
  /** For the sampled method: each row's stream. By default it comes from the row's place. */
  readonly randoms?: readonly Random[];
  /** For the sampled method: each input's player, from 0, where several are to count as one. */
  readonly players?: Int32Array;
}

/**
 * SHAP values, with an absent input taking the background rows' values: exact for trees and linear models, and
 * sampled for any other. For a model that reads windows, a row holds a whole window, cycle after cycle, and an input's
 * value covers all its cycles.
 */
export async function explain(
  model: Model,
  explained: MatrixLike,
  backgroundRows: MatrixLike,
  { permutations = 10, randoms, players: grouped }: ExplainOptions = {},
): Promise<Explanation> {
  const [rows, background] = [explained, backgroundRows].map(toMatrix);
  if (background.rows === 0 || background.columns !== rows.columns)
    throw new InputError("The background needs one or more rows, with the columns of the explained rows.");
  const structure = model.structure?.();
  if (structure) return explainExactly(structure, rows, background);

  const { window = 1 } = model;
  const columns = rows.columns / window;
  const evaluate = ({ rows: count, values }: Matrix): Promise<Float64Array> => {
    const places = range(count * window);
    const [unit, cycle] = [places.map((at) => Math.floor(at / window)), places.map((at) => (at % window) + 1)];
    const last = range(count).map((at) => (at + 1) * window - 1);
    return marginsOf(model, { rows: count * window, columns, values, unit, cycle }, last);
  };
  const sample = selectRows(background, range(Math.min(background.rows, BACKGROUND_ROWS.sampled)));
  const players = range(rows.columns).map((at) => grouped?.[at % columns] ?? at % columns);
  const streams = randoms ?? Array.from({ length: rows.rows }, (_, row) => new Random("explain", row));
  return {
    method: "permutation",
    isLogOdds: model.logOdds !== undefined,
    ...(await permutationShap({ evaluate, background: sample, players, permutations }, rows, streams)),
  };
}

function explainExactly(structure: Structure, rows: Matrix, background: Matrix): Explanation {
  const { base, isLogOdds } = structure;
  const outputsOf = (matrix: Matrix): Float64Array =>
    "trees" in structure
      ? addTreeValues(structure.trees, structure.trees.roots, matrix, new Float64Array(matrix.rows)).map(
          (total) => base + structure.weight * total,
        )
      : linearMargins({ weights: structure.weights, intercept: base }, matrix);
  const common = { isLogOdds, base: mean(outputsOf(background)), outputs: outputsOf(rows) };
  const shaped = (values: Float64Array): Matrix => ({ rows: rows.rows, columns: rows.columns, values });
  if ("trees" in structure) {
    const { values } = treeShap(structure.trees, rows, background);
    return { ...common, method: "tree", values: shaped(values.map((value) => value * structure.weight)) };
  }
  const centre = columnMeans(background);
  return { ...common, method: "linear", values: shaped(linearShap(structure.weights, rows, centre)) };
}

function linearShap(weights: Float64Array, { columns, values }: Matrix, centre: Float64Array): Float64Array {
  const shap = new Float64Array(values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++)
      shap[start + column] = weights[column] * (values[start + column] - centre[column]);
  }
  return shap;
}
