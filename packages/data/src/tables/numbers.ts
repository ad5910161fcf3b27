import { InputError } from "@pdmbench/core";

const EXPONENT = "(e[+-]?\\d+)?";
/** With a decimal point, and perhaps commas or spaces between thousands. */
const WITH_POINT = new RegExp(`^[+-]?((\\d+|[1-9]\\d{0,2}([,'’\\s]\\d{3})+)(\\.\\d*)?|\\.\\d+)${EXPONENT}$`, "i");
const WITH_COMMA = new RegExp(`^[+-]?((\\d+|[1-9]\\d{0,2}([.'’\\s]\\d{3})+)(,\\d*)?|,\\d+)${EXPONENT}$`, "i");

const tidy = (cell: string): string => cell.trim().replace("\u2212", "-");

const [COMMA, MINUS, POINT, ZERO] = [...",-.0"].map((character) => character.charCodeAt(0));
const POWERS = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * Up to 15 digits with a sign and this decimal mark, and otherwise NaN. One division of two exact numbers rounds as
 * `Number` does (Clinger 1990), in a quarter of its time.
 */
function plainDecimal(cell: string, mark: number): number {
  const first = +(cell.charCodeAt(0) === MINUS);
  let whole = 0;
  let markAt = -1;
  for (let at = first; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) whole = 10 * whole + (code - ZERO);
    else if (code === mark && markAt < 0) markAt = at;
    else return Number.NaN;
  }
  const digits = cell.length - first - +(markAt >= 0);
  if (digits === 0 || digits >= POWERS.length) return Number.NaN;
  return (first ? 0 - whole : whole) / POWERS[markAt < 0 ? 0 : cell.length - 1 - markAt];
}

export function isNumberLike(cell: string): boolean {
  return !Number.isNaN(plainDecimal(cell, POINT)) || WITH_POINT.test(tidy(cell)) || WITH_COMMA.test(tidy(cell));
}

/** Returns what reads a cell's number, with the decimal mark that these cells of the same file show. */
export function numberReader(
  name: string,
  sample: readonly (readonly string[])[],
  delimiter: string | undefined,
): (cell: string) => number {
  const isPlain = sample.every((row) => row.every((cell) => !Number.isNaN(plainDecimal(cell, POINT))));
  const cells = isPlain
    ? []
    : sample
        .flat()
        .filter((cell) => /[.,]/.test(cell))
        .map(tidy);
  const [points, commas] = [
    [WITH_POINT, WITH_COMMA],
    [WITH_COMMA, WITH_POINT],
  ].map(([own, other]) => cells.filter((cell) => own.test(cell) && !other.test(cell)).length);
  const doubtful = points + commas === 0 && cells.find((cell) => cell.includes(",") && WITH_COMMA.test(cell));
  if (doubtful && delimiter !== "," && delimiter !== ";") {
    throw new InputError(
      `${name}: "${doubtful}" could have a decimal comma or a thousands separator. Save the file with decimal points and no thousands separators.`,
    );
  }
  const hasCommas = commas > points || (Boolean(doubtful) && delimiter === ";");
  const [pattern, separators] = hasCommas ? [WITH_COMMA, /[.'’\s]/g] : [WITH_POINT, /[,'’\s]/g];
  const mark = hasCommas ? COMMA : POINT;
  return (cell) => {
    const plain = plainDecimal(cell, mark);
    if (!Number.isNaN(plain)) return plain;
    // `Number` also takes blanks as 0, and whole numbers in other bases, but no cell with a point that we would not.
    const long = !hasCommas && cell.includes(".") ? Number(cell) : Number.NaN;
    if (Number.isFinite(long)) return long + 0;
    const text = tidy(cell);
    const value = pattern.test(text) ? Number(text.replace(separators, "").replace(",", ".")) : Number.NaN;
    // Adding 0 turns -0 into 0, so that "-0e0" has the fingerprint of "0".
    return Number.isFinite(value) ? value + 0 : Number.NaN;
  };
}
