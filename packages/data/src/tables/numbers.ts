import { InputError } from "@pdmbench/core";

const EXPONENT = "(e[+-]?\\d+)?";
/** With a decimal point, and perhaps commas or spaces between thousands. */
const WITH_POINT = new RegExp(`^[+-]?((\\d+|[1-9]\\d{0,2}([,'’\\s]\\d{3})+)(\\.\\d*)?|\\.\\d+)${EXPONENT}$`, "i");
const WITH_COMMA = new RegExp(`^[+-]?((\\d+|[1-9]\\d{0,2}([.'’\\s]\\d{3})+)(,\\d*)?|,\\d+)${EXPONENT}$`, "i");

const tidy = (cell: string): string => cell.trim().replace("\u2212", "-");

export function isNumberLike(cell: string): boolean {
  return WITH_POINT.test(tidy(cell)) || WITH_COMMA.test(tidy(cell));
}

/** Returns what reads a cell's number, with the decimal mark that these cells of the same file show. */
export function numberReader(
  name: string,
  sample: readonly string[],
  delimiter: string | undefined,
): (cell: string) => number {
  const cells = sample.filter((cell) => /[.,]/.test(cell)).map(tidy);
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
  return (cell) => {
    let value = hasCommas && cell.includes(".") ? Number.NaN : Number(hasCommas ? cell.replace(",", ".") : cell);
    // `Number` also takes blanks as 0, and whole numbers in other bases, which have a letter after a 0.
    if (Number.isNaN(value) || (Number.isInteger(value) && cell !== "0" && !(cell.charCodeAt(0) > 48))) {
      const text = tidy(cell);
      value = pattern.test(text) ? Number(text.replace(separators, "").replace(",", ".")) : Number.NaN;
    }
    // Adding 0 turns -0 into 0, so that "-0.0000" has the fingerprint of "0".
    return Number.isFinite(value) ? value + 0 : Number.NaN;
  };
}
