import { InputError, indicesWhere } from "@pdmbench/core";
import { selectColumns, unitLabel } from "../fleet.js";
import type { Readings, ReadOptions } from "./readings.js";
import type { Column } from "./roles.js";

/** Drops the inputs that are wholly empty. Any other empty cell is filled in place, or else refused. */
export function withoutGaps(
  readings: Readings,
  inputs: readonly Column[],
  lines: Int32Array,
  options: ReadOptions,
): Readings {
  const { file, rows, columns, values, unit, cycle } = readings;
  const gaps = new Int32Array(columns);
  for (let at = 0; at < values.length; at++) if (Number.isNaN(values[at])) gaps[at % columns]++;
  const isEmpty = (column: number): boolean => gaps[column] === rows && !options.inputs;
  const gappy = indicesWhere(columns, (column) => gaps[column] > 0 && !isEmpty(column));
  for (let row = 0; row < rows; row++) {
    for (const column of gappy) {
      if (!Number.isNaN(values[row * columns + column])) continue;
      const isCarried = options.missing === "carry-forward";
      // A later reading would tell the model of the future.
      if (isCarried && unit[row - 1] === unit[row])
        values[row * columns + column] = values[(row - 1) * columns + column];
      else {
        const advice = isCarried
          ? "It is the engine's first row, so there is nothing to carry forward. Fill it in, or remove the row."
          : "Fill it in, or pass --missing carry-forward.";
        throw new InputError(
          `${file}, line ${lines[row]}: "${inputs[column].title}" is empty for unit ${unitLabel(readings, unit[row])}, cycle ${cycle[row]}. ${advice}`,
        );
      }
    }
  }
  const filled = gappy.reduce((total, column) => total + gaps[column], 0);
  const notes = [
    ...readings.notes,
    ...(filled > 0 ? [`${file}: ${filled} empty cells took their engine's last reading.`] : []),
  ];
  const empty = inputs.filter((_, column) => isEmpty(column)).map(({ name }) => [name, "it is empty"] as const);
  return dropInputs({ ...readings, notes }, new Map(empty));
}

/** Without the inputs of these names, whose roles then give the reasons. */
export function dropInputs(readings: Readings, reasons: ReadonlyMap<string, string>): Readings {
  const kept = readings.names.filter((name) => !reasons.has(name));
  if (kept.length === 0) throw new InputError(`${readings.file} has no column left to learn from.`);
  const roles = readings.roles.map(
    (column): Column =>
      column.role === "input" && reasons.has(column.name)
        ? { ...column, role: "dropped", reason: reasons.get(column.name) }
        : column,
  );
  return { ...selectColumns(readings, kept), roles };
}
