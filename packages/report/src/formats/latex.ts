import { type Block, type Cell, sideOf, type Table, textOf } from "../blocks.js";

const commands: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // At the start of a row, these would be read as part of the \\ before it.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "†": "\\dag{}",
  "±": "$\\pm$",
  "×": "$\\times$",
  "−": "$-$",
  "≤": "$\\le$",
  γ: "$\\gamma$",
  χ: "$\\chi$",
  "²": "$^2$",
};

const plain = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/./gu, (character) => commands[character] ?? character.replace(/[&%$#_{}]/, "\\$&"));

/** A `table` environment, which needs the package booktabs. */
export function tableLatex(table: Table, { title = "", notes = [] }: Block): string {
  const line = (cells: readonly Cell[]): string => `${cells.map((cell) => plain(textOf(cell))).join(" & ")} \\\\`;
  return [
    "% Needs \\usepackage{booktabs}",
    "\\begin{table}",
    "\\centering\\small",
    `\\caption{${plain([title.replace(/[^.]$/, "$&."), ...notes].join(" "))}}`,
    `\\begin{tabular}{${table.header.map((_, column) => sideOf(table, column)).join("")}}`,
    "\\toprule",
    line(table.header),
    "\\midrule",
    ...table.rows.map(line),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{table}\n",
  ].join("\n");
}
