import { randomBytes } from "node:crypto";
import { existsSync, truncateSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess } from "./command.js";
import { scratch } from "./environment.js";

const newPath = scratch();
const { file } = newPath;

function sparse(bytes) {
  const path = file("huge.csv", "");
  truncateSync(path, bytes);
  return path;
}

/** A small zip whose directory says that its one file unpacks to more than the limit. */
function bomb(entry, name) {
  const zip = Buffer.from(zipSync({ [entry]: randomBytes(2 ** 20) }));
  zip.writeUInt32LE(501 * 2 ** 20, zip.lastIndexOf("PK\u0001\u0002") + 24);
  return file(name, zip);
}

const row = (width) => `${new Array(width).fill(1)}\n`;

it.each([
  ["a file's size", () => ({ train: sparse(501 * 2 ** 20) }), "over the limit of 500 MiB"],
  ["rows", () => ({ train: file("long.csv", row(3).repeat(5_000_001)) }), "over the limit of 5000000 rows"],
  ["columns", () => ({ train: file("wide.csv", row(2001).repeat(3)) }), "2001 columns, and the limit is 2000"],
  [
    "cells",
    () => ({ train: file("vast.csv", row(2000).repeat(200) + row(1).repeat(75_000)) }),
    "over the limit of 150000000 cells",
  ],
  [
    "a workbook's unpacked size",
    () => ({ train: bomb("xl/worksheets/sheet1.xml", "book.xlsx") }),
    "unpacks to more than",
  ],
  ["a zip's unpacked size", () => ({ data: bomb("train_FD001.txt", "data.zip") }), "unpacks to more than"],
  ["the budget", () => ({ dataset: "simulated", budget: 100_001 }), "from 1 to 100000"],
  ["an optimizer's own budget", () => ({ dataset: "simulated", optimizer: "tpe", budget: 2001 }), "up to 2000"],
])("refuses input past the limit on %s", async (_, options, message) => {
  const out = newPath();
  expectRefusal(await bench({ suite: "all13", ...options(), out }), message);
  expect(existsSync(out)).toBe(false);
});

it("estimates time and memory for the models whose cost grows faster than the rows", async () => {
  const { stdout } = expectSuccess(
    await bench({ suite: "all13", dataset: "simulated", "dry-run": true, out: newPath() }),
  );
  expect(
    Array.from(
      stdout.matchAll(/^(\S+) grows faster than the rows: roughly \d+ .* GB of memory/gm),
      ([, model]) => model,
    ),
  ).toEqual(["svm", "knn"]);
});
