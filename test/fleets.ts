import { strToU8, zipSync } from "fflate";

/** A fleet's rows as objects, as a user's file would have them. */
export function tableOf({ rows, columns, values, names, unit, cycle, rul }) {
  return Array.from({ length: rows }, (_, row) => ({
    unit: unit[row],
    cycle: cycle[row],
    ...Object.fromEntries(names.map((name, column) => [name, values[row * columns + column]])),
    RUL: rul[row],
  }));
}

/** The bytes of an xlsx workbook with these sheets, of up to 52 columns. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const letters = (at) => (at < 26 ? "" : "A") + String.fromCharCode(65 + (at % 26));
  const cell = (value, at, line) =>
    typeof value === "number"
      ? `<c r="${letters(at)}${line}"><v>${value}</v></c>`
      : `<c r="${letters(at)}${line}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at + 1}.xml"/>`).join("")}</Relationships>`,
  };
  for (const [at, name] of names.entries()) {
    const rows = sheets[name].map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row + 1)).join("")}</row>`,
    );
    files[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet ${main}><sheetData>${rows.join("")}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}
