import fc from "fast-check";
import { expect, it } from "vitest";
import { numberReader } from "./numbers.js";

const digits = fc.stringMatching(/^[0-9]{1,12}$/);

it.each([".", ","])("reads a decimal with the mark %j to the very bits that Number gives", (mark) => {
  const read = numberReader("file", [[`1${mark}5`]], ";");
  fc.assert(
    fc.property(fc.constantFrom("", "-"), digits, digits, (sign, whole, fraction) => {
      expect(read(`${sign}${whole}${mark}${fraction}`)).toBe(Number(`${sign}${whole}.${fraction}`) + 0);
    }),
    { numRuns: 2000 },
  );
});

it.each(["", " ", "-", ".", "-.", "1.2.3", "1-2", "0x10", "0b1", "Infinity", "1e999", "1.0e999"])(
  "reads no number in %j",
  (cell) => {
    expect(numberReader("file", [["1.5"]], ",")(cell)).toBeNaN();
  },
);
