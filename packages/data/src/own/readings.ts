import { gather, InputError, type Inputs, indicesWhere, range, selectRows } from "@pdmbench/core";
import { type Named, unitLabel } from "../fleet.js";
import { readDates } from "../tables/dates.js";
import { openSheet } from "../tables/open.js";
import type { Sheet } from "../tables/sheet.js";
import { numberAt, quoted } from "../tables/table.js";
import type { TextFile } from "../tables/text-grid.js";
import { unitName, wholeAt } from "../tables/units.js";
import { withoutGaps } from "./gaps.js";
import {
  assignRoles,
  type Column,
  type ColumnOptions,
  compareNames,
  findColumn,
  inputOrder,
  isMissing,
} from "./roles.js";

export interface ReadOptions extends ColumnOptions {
  /** With "carry-forward", an empty cell takes the engine's last reading. By default it is an error. */
  readonly missing?: "error" | "carry-forward";
  /** Reads just these inputs, in this order. The options may then name columns that the file does not have. */
  readonly inputs?: readonly string[];
  /** False leaves the RUL column unread. */
  readonly needsLabels?: boolean;
}

/** A fleet as a file records it, in the order of the units and their cycles. */
export interface Readings extends Inputs, Named {
  readonly file: string;
  readonly roles: readonly Column[];
  /** Each row's cell in the RUL column and in the event column, where there are such. */
  readonly rul?: Int32Array;
  readonly event?: Int32Array;
  /** What a user should be told about how it was read. */
  readonly notes: readonly string[];
}

// What a sum in floating point leaves behind, as in 23.419000000000004.
const FLOAT_NOISE = /(0{7}|9{7})\d{1,3}\s*$/;
const SUMMARY = /^\s*((grand |sub)?totals?|sum|mean|average):?\s*$/i;
const FAILED = /^\s*(1([.,]0+)?|true|yes|y|failed|failure|fail)\s*$/i;
const RUNNING = /^\s*(0([.,]0+)?|false|no|n|running|censored|ok|)\s*$/i;

/** Reads any number of sensors from CSV, TSV, white-space text or xlsx, with the rows in any order. */
export async function readReadings(file: TextFile, options: ReadOptions = {}): Promise<Readings> {
  const sheet = await openSheet(file);
  const roles = assignRoles(sheet, options, options.inputs !== undefined);
  const inputs =
    options.inputs?.map((name) => wantedInput(sheet, roles, name)) ??
    roles.filter(({ role }) => role === "input").sort(inputOrder);
  const [unitAt, cycleAt, dateAt, rulAt, eventAt] = ["unit", "cycle", "date", "RUL", "event"].map((wanted) =>
    roles.findIndex(({ role }) => role === wanted),
  );

  const columns = inputs.length;
  const places = Int32Array.from(inputs, ({ place }) => place);
  const values = new Float64Array(sheet.mostRows * columns);
  const [spelling, cycle, rul, event, lines] = [0, 0, 0, 0, 0].map(() => new Int32Array(sheet.mostRows));
  const spellings = new Map<string, number>();
  const dates: string[] = [];
  let rows = 0;
  const refuse = (line: number, cause: string): never => {
    throw new InputError(`${file.name}, line ${line}: ${cause}`);
  };
  sheet.eachRow((cells, line) => {
    if (!spellings.has(cells[unitAt])) {
      if (!cells[unitAt].trim()) refuse(line, "the unit is empty.");
      if (SUMMARY.test(cells[unitAt]))
        refuse(line, `${quoted(cells[unitAt])} is a summary of other rows, and no engine. Remove it.`);
      spellings.set(cells[unitAt], spellings.size);
    }
    spelling[rows] = spellings.get(cells[unitAt]) ?? 0;
    if (cycleAt >= 0) cycle[rows] = wholeAt(sheet, cells[cycleAt], line, roles[cycleAt].title);
    if (dateAt >= 0) dates.push(cells[dateAt]);
    if (rulAt >= 0 && options.needsLabels !== false) rul[rows] = wholeAt(sheet, cells[rulAt], line, roles[rulAt].title);
    if (eventAt >= 0 && !RUNNING.test(cells[eventAt])) {
      event[rows] = FAILED.test(cells[eventAt])
        ? 1
        : refuse(
            line,
            `${roles[eventAt].title} is ${quoted(cells[eventAt])}. Write 1 for a failure, and 0 for an engine that is still running.`,
          );
    }
    for (let column = 0; column < columns; column++) {
      const cell = cells[places[column]];
      let value = sheet.toNumber(cell);
      if (Number.isNaN(value) && !isMissing(cell)) numberAt(sheet, cell, line, JSON.stringify(inputs[column].title));
      if (cell.length > 15 && FLOAT_NOISE.test(cell)) value = Number(value.toPrecision(14));
      values[rows * columns + column] = value;
    }
    lines[rows++] = line;
  });

  const { codes, unitNames } = unitCodes(Array.from(spellings.keys(), (cell) => unitName(sheet, cell)));
  const unit = gather(codes, spelling.subarray(0, rows));
  const orderBy = (times: ArrayLike<number>): Int32Array =>
    range(rows).sort((a, b) => unit[a] - unit[b] || times[a] - times[b] || a - b);
  const times = dateAt >= 0 ? timesOf(sheet, dates, lines, orderBy) : cycleAt >= 0 ? cycle : range(rows);
  const order = orderBy(times);
  const nameOf = (row: number): string => unitLabel({ unitNames }, unit[row]);
  order.forEach((row, at) => {
    const before = order[Math.max(at - 1, 0)];
    const continues = at > 0 && unit[before] === unit[row];
    if (continues && times[before] === times[row]) {
      const when = dateAt >= 0 ? dates[row].trim() : `cycle ${cycle[row]}`;
      refuse(lines[row], `unit ${nameOf(row)}, ${when} appears twice, first on line ${lines[before]}.`);
    }
    if (cycleAt < 0) cycle[row] = continues ? cycle[before] + 1 : 1;
  });

  const matrix = { rows, columns, values: values.subarray(0, rows * columns) };
  const readings: Readings = {
    ...(order.every((row, at) => row === at) ? matrix : selectRows(matrix, order)),
    unit: gather(unit, order),
    cycle: gather(cycle, order),
    names: options.inputs ?? inputs.map(({ name }) => name),
    unitNames,
    file: file.name,
    roles,
    rul: rulAt >= 0 ? gather(rul, order) : undefined,
    event: eventAt >= 0 ? gather(event, order) : undefined,
    notes: [
      ...(sheet.titles
        ? []
        : [`${file.name} has no header, so its first two columns are taken as the unit and the cycle.`]),
      ...(cycleAt < 0 && dateAt < 0
        ? [`${file.name} has no cycle or date column, so each engine's rows are taken in row order.`]
        : []),
      ...(dateAt >= 0
        ? [`${file.name} is ordered by "${roles[dateAt].title}", and each row counts as one cycle.`]
        : []),
    ],
  };
  return withoutGaps(readings, inputs, gather(lines, order), options);
}

function wantedInput({ name: file }: Sheet, roles: readonly Column[], name: string): Column {
  const found = findColumn(
    name,
    roles.filter(({ role }) => role === "input" || role === "dropped"),
  );
  if (found) return found;
  throw new InputError(`${file} has no column "${name}", which the model reads.`);
}

/** Whole numbers stand for themselves. Otherwise the names are numbered from 1, in their natural order. */
function unitCodes(names: readonly string[]): { codes: Int32Array; unitNames?: string[] } {
  if (names.every((name) => /^(0|[1-9]\d{0,8})$/.test(name))) return { codes: Int32Array.from(names, Number) };
  const unitNames = [...new Set(names)].sort(compareNames);
  const codeOf = new Map(unitNames.map((name, at) => [name, at + 1]));
  return { codes: Int32Array.from(names, (name) => codeOf.get(name) ?? 0), unitNames };
}

/** A date column may also hold plain numbers, such as seconds since 1970. */
function timesOf(
  sheet: Sheet,
  dates: readonly string[],
  lines: Int32Array,
  orderBy: (times: Float64Array) => Int32Array,
): Float64Array {
  const numbers = Float64Array.from(dates, (cell) => sheet.toNumber(cell));
  if (!numbers.some(Number.isNaN)) return numbers;
  const { readings, odd } = readDates(dates);
  const refuse = (row: number, cause: string): never => {
    throw new InputError(
      `${sheet.name}, line ${lines[row]}: ${quoted(dates[row])} ${cause} Write the dates as 2024-01-31.`,
    );
  };
  if (readings.length === 0)
    refuse(Number.isNaN(numbers[0]) ? odd : numbers.findIndex(Number.isNaN), "is not a date like those above it.");
  const [order, ...others] = readings.length > 1 ? readings.map(orderBy) : [];
  for (const other of others) {
    const [differs] = indicesWhere(order.length, (at) => order[at] !== other[at]);
    if (differs !== undefined)
      refuse(order[differs], "could have the day or the month first, and the rows' order depends on which.");
  }
  return readings[0];
}
