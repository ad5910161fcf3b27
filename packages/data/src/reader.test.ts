import { sum } from "@pdmbench/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nasaFolder } from "../../../test/environment.js";
import {
  fingerprint,
  formatFleet,
  inputNames,
  label,
  loadNasa,
  readFleet,
  readNumbers,
  simulateDataset,
} from "./index.js";

const file = (text, name = "fleet.txt") => ({ name, bytes: Buffer.from(text) });
const { train, test } = simulateDataset({ engines: 3 });
const clean = formatFleet(test);
const header = `${["Unit", "Cycle", ...inputNames].join(" ")}\n`;
const editLine = (line, edit) =>
  clean.rows
    .split("\n")
    .map((text, at) => (at === line - 1 ? edit(text) : text))
    .join("\n");

it("reads back the simulated fleet that it wrote", () => {
  expect(readFleet(file(formatFleet(train).rows))).toEqual(train);
  expect(readFleet(file(clean.rows), file(clean.rul))).toEqual(test);
});

it.each(
  Object.entries({
    "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
    "CR line ends": (text) => text.replaceAll("\n", "\r"),
    "a BOM": (text) => `\uFEFF${text}`,
    "blank lines": (text) => `\n${text.replace("\n", "\n \n")}\n\n`,
    "no final line end": (text) => text.trimEnd(),
    "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
    tabs: (text) => text.replaceAll(" ", "\t"),
    "commas, and empty columns at the end": (text) => text.replaceAll(" ", ",").replaceAll("\n", ",,\n"),
    "commas and spaces": (text) => text.replaceAll(" ", ", "),
    "quoted cells": (text) => text.replace(/[^ \n]+/g, '"$&"').replaceAll(" ", ","),
    "semicolons and decimal commas": (text) => text.replaceAll(" ", ";").replaceAll(".", ","),
    "spaces and decimal commas": (text) => text.replaceAll(".", ","),
    "a title": (text) => `Fleet export, version 1.2 of 2027\n\n${text}`,
  }),
)("reads the same fleet from files with %s", (_, save) => {
  expect(fingerprint(readFleet(file(save(clean.rows)), file(save(clean.rul))))).toBe(fingerprint(test));
  expect(fingerprint(readFleet(file(save(header + clean.rows)), file(save(`RUL\n${clean.rul}`))))).toBe(
    fingerprint(test),
  );
});

it("finds columns by a header's usual names, in any order and among others", () => {
  const titles = header
    .replace("Unit Cycle", "engine_id time_in_cycles")
    .replaceAll("setting", "Op_Setting_")
    .replace(/ s/g, " Sensor_");
  const lines = (titles + clean.rows).trim().split("\n");
  const saved = lines.map((line, at) => [at || "", ...line.split(" ").reverse(), at ? "as flown" : "notes"].join());
  expect(readFleet(file(saved.join("\n")), file(clean.rul))).toEqual(test);
});

it("reads rows in any order", () => {
  expect(readFleet(file(clean.rows.split("\n").reverse().join("\n")), file(clean.rul))).toEqual(test);
});

it("reads any finite numbers exactly, with any separator", () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(number, number, number), { minLength: 1 }),
      fc.constantFrom(" ", "  ", "\t", ",", ";"),
      (rows, mark) => {
        const { values } = readNumbers("numbers", Buffer.from(rows.map((row) => row.join(mark)).join("\n")), [
          "a",
          "b",
          "c",
        ]);
        expect([...values]).toEqual(rows.flat());
      },
    ),
    { numRuns: 300 },
  );
});

it.each([
  ["a cut row", clean.rows.slice(0, -60), /line \d+: \d+ values where there should be 26. Is the file cut short/],
  ["a word", editLine(5, (text) => text.replace(/\S+$/, "n/a")), 'line 5: s21 is "n/a", which is not a number'],
  ["a word in its first row", editLine(1, (text) => text.replace("1", "one")), 'line 1: unit is "one"'],
  ["NaN", editLine(2, (text) => text.replace(/\S+$/, "NaN")), 'line 2: s21 is "NaN"'],
  ["an overflow", editLine(2, (text) => text.replace(/\S+$/, "1e999")), 'line 2: s21 is "1e999"'],
  ["a hexadecimal", editLine(2, (text) => text.replace(/\S+$/, "0x10")), 'line 2: s21 is "0x10"'],
  [
    "an empty cell",
    editLine(3, (text) => text.replace(/^1 3 \S+/, "1 3 ")).replaceAll(" ", ","),
    'line 3: setting1 is ""',
  ],
  ["a fractional cycle", editLine(3, (text) => text.replace("1 3 ", "1 2.5 ")), "line 3: cycle is 2.5"],
  ["a doubled row", editLine(3, (text) => `${text}\n${text}`), "line 4: unit 1, cycle 3 appears twice"],
  ["a header half in another order", header.replace("s2 s3", "s3 probe") + clean.rows, 'column 7 is "s3"'],
  ["nothing", "\n", "has no rows of numbers"],
  ["UTF-16", Buffer.from(`\uFEFF${clean.rows}`, "utf16le"), "is not UTF-8"],
])("refuses a file with %s", (_, text, message) => {
  expect(() => readFleet(file(text), file(clean.rul))).toThrow(message);
});

it("refuses a RUL file of the wrong length, or with a negative RUL", () => {
  expect(() => readFleet(file(clean.rows), file("1\n2\n", "RUL.txt"))).toThrow(
    "RUL.txt has 2 values, but fleet.txt has 3 engines",
  );
  expect(() => readFleet(file(clean.rows), file("1\n-2\n3\n", "RUL.txt"))).toThrow("RUL.txt, line 2: RUL is -2");
});

it("labels the last horizon + 1 cycles of an engine that runs to failure", () => {
  expect([0, 30].map((horizon) => sum(label(train, horizon).target))).toEqual([3, 93]);
});

it("simulates by its seed, with steady sensors that show the regimes", () => {
  expect(simulateDataset({ engines: 3 }).train).toEqual(train);
  expect(fingerprint(simulateDataset({ engines: 3, seed: 1 }).train)).not.toBe(fingerprint(train));
  const { values } = simulateDataset({ engines: 2, regimes: 6 }).train;
  expect(new Set(values.filter((_, at) => at % 24 === inputNames.indexOf("s1"))).size).toBe(6);
});

describe.skipIf(!nasaFolder)("NASA's files (needs CMAPSS_DIR)", () => {
  it.each([
    ["FD001", [20631, 100, 3100], [13096, 100, 332]],
    ["FD002", [53759, 260, 8060], [33991, 259, 1087]],
    ["FD003", [24720, 100, 3100], [16596, 100, 291]],
    ["FD004", [61249, 249, 7719], [41214, 248, 864]],
  ])("give %s's rows, engines and failures, and the numbers that numpy reads", async (name, ...counts) => {
    const dataset = await loadNasa(name);
    expect(
      [dataset.train, dataset.test].map((fleet) => [
        fleet.rows,
        new Set(fleet.unit).size,
        sum(label(fleet, 30).target),
      ]),
    ).toEqual(counts);
    expect(dataset.origin).toBe("nasa");
  });
});
