import { InputError } from "@pdmbench/core";
import { type Sheet, sheetOf } from "./sheet.js";
import { type TextFile, textGrid } from "./text-grid.js";
import { workbookGrid } from "./workbook-grid.js";

/** The table in a file of CSV, TSV, white-space text or xlsx. */
export async function openSheet(file: TextFile): Promise<Sheet> {
  if (/\.(xls|ods|numbers)$/i.test(file.name))
    throw new InputError(`${file.name} is a kind of workbook that cannot be read. Save it as .xlsx or CSV.`);
  return sheetOf(/\.xls[xm]$/i.test(file.name) ? await workbookGrid(file) : textGrid(file));
}
