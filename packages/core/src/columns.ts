/** Lines up cells in columns. `alignment` has an "l" or an "r" for each column; the default is "l". */
export function alignColumns(rows: readonly (readonly string[])[], alignment = ""): string {
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    alignment[column] === "r" ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
