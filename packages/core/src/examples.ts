import { InputError } from "./errors.js";
import { type Matrix, type MatrixLike, selectRows, toMatrix } from "./matrix.js";
import { gather, indicesWhere, range, sum } from "./vector.js";

/** Rows to score. One unit's rows stand together, in the order of their cycles. */
export interface Inputs extends Matrix {
  readonly unit: Int32Array;
  readonly cycle: Int32Array;
}

/** A target of "failure" is 1 within the horizon and otherwise 0. One of "rul" is the cycles that remain. */
export type Objective = "failure" | "rul";

/** Rows to learn from. */
export interface Examples extends Inputs {
  readonly objective: Objective;
  readonly target: Float64Array;
}

/** Without `unit`, each row is a unit of its own. With it, a unit's rows are taken as its cycles 1, 2, 3… */
export function toInputs(rows: MatrixLike, unit?: ArrayLike<number>): Inputs {
  const matrix = toMatrix(rows);
  const units = unit ? Int32Array.from(unit) : range(matrix.rows);
  checkLength("units", units, matrix);
  const cycle = new Int32Array(matrix.rows);
  const seen = new Set<number>();
  for (let row = 0; row < cycle.length; row++) {
    const continues = row > 0 && units[row] === units[row - 1];
    cycle[row] = continues ? cycle[row - 1] + 1 : 1;
    if (continues || !unit) continue;
    if (seen.has(units[row])) {
      throw new InputError(`Row ${row}: unit ${units[row]} appears again after other units. Sort by unit and cycle.`);
    }
    seen.add(units[row]);
  }
  return { rows: matrix.rows, columns: matrix.columns, values: matrix.values, unit: units, cycle };
}

export function toExamples(rows: MatrixLike, labels: ArrayLike<number>, unit?: ArrayLike<number>): Examples {
  const inputs = toInputs(rows, unit);
  checkLength("labels", labels, inputs);
  const target = Float64Array.from(labels);
  const wrong = target.findIndex((label) => label !== 0 && label !== 1);
  if (wrong >= 0) throw new InputError(`Row ${wrong} has the label ${labels[wrong]}. Labels are 0 or 1.`);
  const failures = sum(target);
  if (failures === 0 || failures === target.length) throw new InputError("The labels must hold both 0 and 1.");
  return { ...inputs, objective: "failure", target };
}

function checkLength(what: string, values: ArrayLike<number>, matrix: Matrix): void {
  if (values.length !== matrix.rows)
    throw new InputError(`There are ${values.length} ${what} for ${matrix.rows} rows.`);
}

export function selectInputs(inputs: Inputs, rows: ArrayLike<number>): Inputs {
  return { ...selectRows(inputs, rows), unit: gather(inputs.unit, rows), cycle: gather(inputs.cycle, rows) };
}

export function selectExamples(examples: Examples, rows: ArrayLike<number>): Examples {
  return { ...selectInputs(examples, rows), objective: examples.objective, target: gather(examples.target, rows) };
}

/** Every `stride`-th row of each class, from its first. A failure's label is above 0. */
export function thinned(labels: Float64Array, stride: number): Int32Array {
  const seen = [0, 0];
  return indicesWhere(labels.length, (row) => seen[+(labels[row] > 0)]++ % stride === 0);
}

/** Each unit's rows, from its first up to the next unit's. */
export function unitSpans(unit: ArrayLike<number>): (readonly [from: number, to: number])[] {
  const starts = indicesWhere(unit.length, (row) => row === 0 || unit[row] !== unit[row - 1]);
  return Array.from(starts, (from, at) => [from, starts[at + 1] ?? unit.length]);
}
