import { InputError, messageOf } from "@pdmbench/core";
import { unzipSync } from "fflate";
import { MOST_FILE_BYTES } from "../files.js";
import { isNumberLike } from "./numbers.js";
import type { Grid } from "./sheet.js";
import { SAMPLE_ROWS, type TextFile } from "./text-grid.js";

/** The one sheet of an `.xlsx` workbook that holds a table of numbers. */
export async function workbookGrid({ name, bytes }: TextFile): Promise<Grid> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  let sheets: { sheet: string; data: unknown[][] }[];
  try {
    let unpacked = 0;
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked > MOST_FILE_BYTES)
      throw new Error(`it unpacks to more than the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB`);
    sheets = await readWorkbook(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    throw new InputError(
      `${name} cannot be read as an .xlsx workbook (${messageOf(error)}). Save it again, or as CSV.`,
    );
  }
  const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toISOString() : String(cell ?? ""));
  const filled = sheets.map(({ sheet, data }) => {
    const sample = data.slice(0, SAMPLE_ROWS).map((cells) => cells.map(textOf));
    return { sheet, data, sample, rows: sample.filter((cells) => cells.some(isNumberLike)).length };
  });
  // A sheet of notes may hold a few numbers too.
  const most = Math.max(...filled.map(({ rows }) => rows));
  const tables = filled.filter(({ rows }) => rows > most / 2);
  if (tables.length !== 1) {
    const names = tables.map(({ sheet }) => JSON.stringify(sheet)).join(", ");
    throw new InputError(
      names
        ? `${name} has tables on the sheets ${names}. Save the one that you mean by itself.`
        : `${name} has no rows of numbers.`,
    );
  }
  const [{ data, sample }] = tables;
  return {
    name,
    sample,
    mostRows: data.length,
    eachRow(visit) {
      for (const [at, cells] of data.entries()) visit(cells.map(textOf), at + 1);
    },
  };
}
