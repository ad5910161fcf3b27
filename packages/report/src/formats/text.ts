import { alignColumns } from "@pdmbench/core";
import wrap from "wrap-ansi";
import { type Block, sideOf, textOf } from "../blocks.js";

const WIDTH = 100;

/** For a terminal. */
export function blockText({ title, table, notes = [], findings = [] }: Block): string {
  return [
    title && wrap(title, WIDTH),
    table &&
      alignColumns(
        [table.header, ...table.rows.map((row) => row.map(textOf))],
        table.header.map((_, column) => sideOf(table, column)).join(""),
      ),
    ...notes.map((note) => wrap(note, WIDTH)),
    ...findings.map((finding) => `- ${wrap(finding, WIDTH - 2).replaceAll("\n", "\n  ")}`),
  ]
    .filter(Boolean)
    .join("\n");
}
