import { groupBy, InputError, unknownName } from "@pdmbench/core";
import { inputNames } from "../nasa-format.js";
import { bareOf, columnName } from "../tables/column-names.js";
import { isDateLike } from "../tables/dates.js";
import { isNumberLike } from "../tables/numbers.js";
import type { Sheet } from "../tables/sheet.js";

/** What settles a file's columns where their titles do not. Each names a column, in any letter case. */
export interface ColumnOptions {
  readonly unit?: string;
  /** The cycles, or the dates that order the rows. */
  readonly cycle?: string;
  readonly rulColumn?: string;
  /** Whether the engine has failed, as its last row says. */
  readonly event?: string;
  readonly drop?: readonly string[];
}

export interface Column {
  readonly place: number;
  readonly title: string;
  /** As an input: NASA's name for it if the file has mostly NASA's columns, and otherwise its title. */
  readonly name: string;
  readonly role: "unit" | "cycle" | "date" | "RUL" | "event" | "input" | "dropped";
  /** Why it is dropped. */
  readonly reason?: string;
}

const DATE_TITLE = /^(date|time|datetime|timestamp|day|recordedat|flightdate|measuredat)$/;
const MISSING = /^\s*(|na|n\/a|#n\/a|nan|null|none|-)\s*$/i;

export const isMissing = (cell: string): boolean => MISSING.test(cell);

/** The column that a user's name stands for: by its title or, failing that, by another usual spelling of it. */
export function findColumn<Item extends { readonly title: string }>(
  name: string,
  columns: readonly Item[],
): Item | undefined {
  const ways = [
    (text: string): string => text.trim(),
    (text: string): string => text.trim().toLowerCase(),
    bareOf,
    columnName,
  ];
  return ways
    .map((keyOf) => columns.find(({ title }) => keyOf(name) !== "" && keyOf(title) === keyOf(name)))
    .find(Boolean);
}

/** Without a header, the columns are the unit, the cycle and then sensors, or NASA's if there are as many. */
function titlesOf({ titles, width }: Sheet): readonly string[] {
  const inputs = width === inputNames.length + 2 ? inputNames : Array.from({ length: width }, (_, at) => `s${at + 1}`);
  return titles?.map((title) => title.replace(/\s+/g, " ")) ?? ["unit", "cycle", ...inputs].slice(0, width);
}

/** Gives each column its role. With `isLenient`, an option may name a column that this file does not have. */
export function assignRoles(sheet: Sheet, options: ColumnOptions, isLenient: boolean): Column[] {
  const columns = titlesOf(sheet).map((title, place) => ({
    title,
    place,
    usualName: columnName(title),
    cells: sheet.sample.map((cells) => cells[place] ?? "").filter((cell) => !isMissing(cell)),
  }));
  type Found = (typeof columns)[number];
  const named = (name: string): Found | undefined => {
    const found = findColumn(name, columns);
    if (found || isLenient) return found;
    throw unknownName(
      "column",
      name,
      columns.map(({ title }) => title),
      sheet.name,
    );
  };
  const dropped = (options.drop ?? []).map(named);
  const roles = new Map<Found, Column["role"]>();
  const free = (): Found[] => columns.filter((column) => !roles.has(column) && !dropped.includes(column));
  const assign = (role: Column["role"], flag: string, ...choices: Found[][]): Found | undefined => {
    const [found, other] = choices.find(({ length }) => length > 0) ?? [];
    if (other)
      throw new InputError(
        `${sheet.name}: both "${found.title}" and "${other.title}" could be the ${role} column. Name one with ${flag}.`,
      );
    if (found) roles.set(found, role);
    return found;
  };
  const given = (name: string | undefined): Found[] =>
    [name === undefined ? undefined : named(name)].filter((found) => found !== undefined);
  const usual = (name: string): Found[] => free().filter(({ usualName }) => usualName === name);
  const isNumeric = ({ cells }: Found): boolean => 2 * cells.filter(isNumberLike).length >= cells.length;
  const isDated = (column: Found): boolean => !isNumeric(column) && column.cells.slice(0, 5).some(isDateLike);
  // The same date in every row is when the engine was built or the file was written.
  const couldOrder = (column: Found): boolean =>
    (isDated(column) || isNumeric(column)) && new Set(column.cells).size > 1;

  assign("event", "--event", given(options.event));
  assign(
    "RUL",
    "--rul-column",
    given(options.rulColumn),
    usual("RUL").filter(({ title }) => bareOf(title) === "rul"),
    usual("RUL"),
  );
  // A bare "id" may number the rows.
  const unit = assign(
    "unit",
    "--unit",
    given(options.unit),
    usual("unit").filter(({ title }) => bareOf(title) !== "id"),
    usual("unit"),
  );
  if (!unit)
    throw new InputError(
      `${sheet.name} has no column that names the engine, such as "unit" or "engine_id". Name it with --unit.`,
    );
  const order = assign("cycle", "--cycle", given(options.cycle), usual("cycle"));
  if (order && isDated(order)) roles.set(order, "date");
  const titled = free().filter((column) => DATE_TITLE.test(bareOf(column.title)) && couldOrder(column));
  if (!order)
    assign(
      "date",
      "--cycle",
      titled,
      free().filter((column) => isDated(column) && couldOrder(column)),
    );

  const isNasaLike = columns.filter(({ usualName }) => inputNames.includes(usualName)).length > inputNames.length / 2;
  const alike = groupBy(columns, ({ usualName }) => usualName);
  const assigned = columns.map((column): Column => {
    const { place, title, usualName } = column;
    const name =
      isNasaLike && /^(s|setting)\d+$/.test(usualName) && alike.get(usualName)?.length === 1 ? usualName : title;
    const reasons = {
      "named in --drop": dropped.includes(column),
      "it has no title": title === "" || /^unnamed:? ?\d+$/i.test(title),
      "it holds text": !isNumeric(column),
      "it is another measure of the time or of the RUL": titled.includes(column) || usualName === "RUL",
    };
    const reason = roles.has(column) ? undefined : Object.entries(reasons).find(([, applies]) => applies)?.[0];
    return { place, title, name, role: roles.get(column) ?? (reason ? "dropped" : "input"), reason };
  });
  const inputs = assigned.filter(({ role }) => role === "input");
  const twice = inputs.find(
    ({ name }, at) => inputs.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) !== at,
  );
  if (twice) throw new InputError(`${sheet.name} has two columns named "${twice.title}". Rename or remove one.`);
  return assigned;
}

const natural = new Intl.Collator("en", { numeric: true });

export const compareNames = (a: string, b: string): number => natural.compare(a, b) || (a < b ? -1 : 1);

/** Settings, then sensors by number, then the rest: the order of a file's columns changes no result. */
export function inputOrder(a: Column, b: Column): number {
  const keyOf = ({ name }: Column): string =>
    columnName(name)
      .replace(/^setting(?=\d)/, "0 ")
      .replace(/^s(?=\d+$)/, "1 ");
  return compareNames(keyOf(a), keyOf(b));
}
