import { Random, range, toArrays } from "@pdmbench/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratch } from "../../../../test/environment.js";
import { tableOf, workbookOf } from "../../../../test/fleets.js";
import { fingerprint, loadOwn, selectColumns, simulateDataset } from "../index.js";

const { file } = scratch();
const { train, test } = simulateDataset({ engines: 6 });
const rows = tableOf(train);
const csv = (table, separator = ",") =>
  [Object.keys(table[0]), ...table.map(Object.values)].map((cells) => cells.join(separator)).join("\n");
const testFile = file("test.csv", csv(tableOf(test)));
const load = (content, options = {}, name = "fleet.csv") =>
  loadOwn(file(name, content), { horizon: 30, test: testFile, ...options });
const withColumn = (extra) => csv(rows.map((row, at) => ({ ...row, extra: extra(row, at) })));
const withoutRul = rows.map(({ RUL, ...rest }) => rest);
const day = (cycle) => new Date(Date.UTC(2023, 0, 3 * cycle, 14, 30));
const dated = (spell) =>
  csv(
    rows.toReversed().map(({ cycle, ...rest }) => ({ ...rest, Date: spell(day(cycle)) })),
    ";",
  );
const local = (locale, options) => (date) => date.toLocaleString(locale, { timeZone: "UTC", ...options });

it.each([
  ["as it is", csv(rows)],
  ["with semicolons, decimal commas and a title", `Fleet 7, week 12\n\n${csv(rows, ";").replaceAll(".", ",")}`],
  ["with tabs and thousands separators", csv(rows, "\t").replace(/\b(\d)(\d{3})\./g, "$1,$2.")],
  [
    "with a row of units, and empty rows and columns",
    csv(rows)
      .replace("\n", `\n${",degC".repeat(26)}\n\n`)
      .replace(/^/gm, ",")
      .replaceAll("\n", ",,\r\n"),
  ],
  [
    "with other titles in another order",
    csv(rows.map((row) => Object.fromEntries(Object.entries(row).reverse()))).replace(/.*/, (header) =>
      header.replace("unit", "Engine No.").replace(/\bs(\d)/g, "SENSOR_$1"),
    ),
  ],
  [
    "with the noise of floating point",
    csv(rows.map((row) => ({ ...row, s4: row.s4 * (1 + 2 ** -52), unit: `${row.unit}.0` }))),
  ],
  ["in row order alone", csv(rows.map(({ cycle, ...rest }) => rest))],
  ["without a header or RUL", csv(withoutRul, " ").replace(/.*\n/, ""), { allFailed: true }],
  [
    "with titles that the options settle",
    csv(rows).replace("unit,cycle", "Tail,Flight").replace("RUL", "Left"),
    { unit: "tail", cycle: "flight", rulColumn: "left" },
  ],
  ["with ISO dates", dated((date) => date.toISOString())],
  ["with American dates", dated(local("en-US"))],
  ["with British dates", dated(local("en-GB", { dateStyle: "short" }))],
  ["with German dates", dated(local("de-DE"))],
  ["with months in words", dated(local("en-US", { dateStyle: "long" }))],
  ["with seconds since 1970", dated((date) => date / 1000)],
])("reads the same fleet %s", async (_, content, options) => {
  const dataset = await load(content, options);
  expect([dataset.train.names, fingerprint(dataset.train), fingerprint(dataset.test)]).toEqual([
    train.names,
    fingerprint(train),
    fingerprint(test),
  ]);
});

it("reads a workbook with a sheet of notes and a title", async () => {
  const table = [["Fleet export"], [], Object.keys(rows[0]), ...rows.map(Object.values)];
  expect(fingerprint((await load(workbookOf({ Notes: [["Version", 2]], Data: table }), {}, "fleet.xlsx")).train)).toBe(
    fingerprint(train),
  );
  await expect(load(workbookOf({ A: table, B: table }), {}, "fleet.xlsx")).rejects.toThrow(
    'tables on the sheets "A", "B"',
  );
  await expect(load("unit,cycle", {}, "fleet.xlsx")).rejects.toThrow("cannot be read as an .xlsx workbook");
});

it("reads named units in any order of rows, and any number of sensors", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 5 }), async (seed, count) => {
      const names = ["s2", "s3", "s4", "s7", "s8"].slice(0, count);
      const named = rows.map((row) => ({
        ...Object.fromEntries(names.map((name) => [name, row[name]])),
        asset: `"No. ${row.unit}, left"`,
        cycle: row.cycle,
        rul: row.RUL,
      }));
      const read = (await load(csv(new Random(seed).shuffle(named)), { withoutTest: true })).train;
      expect([fingerprint(read), read.unitNames[5]]).toEqual([fingerprint(selectColumns(train, names)), "No. 6, left"]);
    }),
    { numRuns: 5 },
  ));

describe("leaks", () => {
  const life = (row) => row.cycle + row.RUL;

  it.each([
    ["an index", (_, at) => at, "straight line"],
    ["hours run", (row) => 1.5 * row.cycle + 100 * row.unit, "straight line"],
    ["the share of life used, rounded", (row) => (row.cycle / life(row)).toFixed(2), "straight line"],
    ["the tenth of life reached", (row) => Math.floor((10 * row.cycle) / life(row)), "straight line"],
    ["a label", (row) => Number(row.RUL <= 15), "function of the RUL"],
    ["a capped RUL", (row) => Math.min(row.RUL, 125), "function of the RUL"],
    ["the total life", life, "total life"],
    ["a falling function of the total life", (row) => Math.round(1e4 / life(row)), "total life"],
  ])("drops %s, and says so", async (_, extra, reason) => {
    const dataset = await load(withColumn(extra));
    expect(dataset.train.names).toEqual(train.names);
    expect(dataset.notes).toEqual([expect.stringMatching(new RegExp(`^Dropped "extra": .*${reason}`))]);
  });

  it.each([
    ["a figure of each engine", (row) => [3, 1, 4, 1, 5, 9][row.unit - 1]],
    ["a warning light", (row) => Number(row.cycle > 90 + 10 * row.unit)],
  ])("keeps %s", async (_, extra) => {
    expect((await load(withColumn(extra), { withoutTest: true })).train.names).toContain("extra");
  });

  it("stops at a column that predicts the label too well, until it is kept or dropped", async () => {
    const content = withColumn((row, at) => row.RUL + Math.sin(at));
    await expect(load(content)).rejects.toThrow(/"extra" by itself has a ROC-AUC of (1|0.999).*--keep/);
    expect((await load(content, { keep: ["EXTRA"], withoutTest: true })).train.columns).toBe(25);
    expect((await load(content, { drop: ["extra"] })).train.columns).toBe(24);
  });

  it.each([
    ["falls with the RUL", (row, at) => Math.sin(at) - row.RUL],
    ["has an outlier", (row, at) => (at === 0 ? 1e9 : row.RUL + Math.sin(at))],
  ])("stops at such a column when it %s", async (_, extra) => {
    await expect(load(withColumn(extra))).rejects.toThrow(/"extra" by itself has a ROC-AUC/);
  });

  it("refuses a test engine that is a training engine under another number", async () => {
    const twin = file("test.csv", csv(rows.filter(({ unit }) => unit === 2).map((row) => ({ ...row, unit: 77 }))));
    await expect(load(csv(rows), { test: twin })).rejects.toThrow("unit 77 has the same readings as training unit 2");
  });
});

it("leaves out a survivor's last horizon of rows, and labels the rest healthy", async () => {
  const running = rows
    .filter(({ unit, cycle }) => unit !== 3 || cycle <= 100)
    .map(({ RUL, ...rest }) => ({ ...rest, status: rest.unit !== 3 && RUL === 0 }));
  const fleet = (await load(csv(running), { event: "status" })).train;
  const own = range(fleet.rows).filter((row) => fleet.unit[row] === 3);
  expect([own.length, fleet.rul[own.at(-1)], fleet.rows - own.length]).toEqual([
    70,
    31,
    rows.filter(({ unit }) => unit !== 3).length,
  ]);
});

it("holds out a fifth of the engines when there is no test file", async () => {
  const dataset = await load(csv(tableOf(simulateDataset({ engines: 15 }).train)), { test: undefined });
  const [kept, held] = [dataset.train, dataset.test].map(({ unit }) => [...new Set(unit)]);
  expect([kept.length, held.length, new Set([...kept, ...held]).size]).toEqual([12, 3, 15]);
});

it("takes the test engines' RUL from a file, by line or by unit", async () => {
  const lasts = tableOf(test).filter((row, at, all) => row.unit !== all[at + 1]?.unit);
  const bare = file("test.csv", csv(tableOf(test).map(({ RUL, ...rest }) => rest)));
  for (const content of [
    lasts.map(({ RUL }) => RUL).join("\n"),
    csv(lasts.toReversed().map(({ RUL, unit }) => ({ RUL, unit }))),
  ]) {
    expect(fingerprint((await load(csv(rows), { test: bare, rul: file("rul.txt", content) })).test)).toBe(
      fingerprint(test),
    );
  }
  await expect(load(csv(rows), { test: bare })).rejects.toThrow("Pass --rul <file>");
});

it("carries a reading forward only when asked, and never back", async () => {
  const gap = (at) => csv(rows.with(at, { ...rows[at], s7: "" }));
  await expect(load(gap(40))).rejects.toThrow(
    'line 42: "s7" is empty for unit 1, cycle 41. Fill it in, or pass --missing carry-forward.',
  );
  expect(toArrays((await load(gap(40), { missing: "carry-forward" })).train)[40][9]).toBe(rows[39].s7);
  await expect(load(gap(0), { missing: "carry-forward" })).rejects.toThrow("nothing to carry forward");
});

it.each([
  ["no word of which engines failed", csv(withoutRul), "--event <column>, or --all-failed"],
  ["a doubled row", csv([...rows, rows[4]]), "unit 1, cycle 5 appears twice, first on line 6"],
  [
    "a word among the numbers",
    csv(rows.with(7, { ...rows[7], s9: "high" })),
    'line 9: "s9" is "high", which is not a number',
  ],
  ["a row of totals", csv([...rows, { ...rows[0], unit: "Total" }]), "is a summary of other rows"],
  ["no unit column", csv(rows).replace("unit", "thing"), "Name it with --unit"],
  ["two unit columns", withColumn(() => 1).replace("extra", "engine"), 'both "unit" and "engine" could be'],
  ["a title twice", withColumn(Math.random).replace("extra", "S2"), "two columns named"],
  [
    "dates whose order is in doubt",
    "unit,date,rul,x\n1,01/02/2024,1,5\n1,02/01/2024,0,6",
    "could have the day or the month first",
  ],
  [
    "a date that is none",
    dated((date) => date.toISOString()).replace(/2023-03-01/, "2023-02-31"),
    "is not a date like those above it",
  ],
  ["a column that the test file lacks", withColumn((_, at) => Math.sin(at)), 'test.csv has no column "extra"'],
  ["text that is not UTF-8", Buffer.from(csv(rows).replace("s1", "温度"), "utf16le"), "is not UTF-8"],
])("refuses a file with %s", (_, content, message) => expect(load(content)).rejects.toThrow(message));
