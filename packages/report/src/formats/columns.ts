/** Lines up cells in columns. `alignment` has an "l" or an "r" for each column; the default is "l". */
export function alignColumns(rows: readonly (readonly string[])[], alignment = ""): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    alignment[column] === "r" ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
