import { type Block, type Cell, type Document, sideOf } from "../blocks.js";

const plain = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&~$#]|^[-+=]/g, "\\$&");

const cellText = (cell: Cell): string =>
  typeof cell === "string" ? plain(cell) : `[${plain(cell.text)}](<${encodeURI(cell.link)}>)`;

export function blockMarkdown({ title, table, notes = [], findings = [] }: Block): string {
  const lines = table && [
    table.header.map(plain),
    table.header.map((_, column) => (sideOf(table, column) === "r" ? "---:" : "---")),
    ...table.rows.map((row) => row.map(cellText)),
  ];
  const parts = [
    title && plain(title),
    lines?.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    ...notes.map(plain),
    findings.map((finding) => `- ${plain(finding)}`).join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

export function documentMarkdown({ title, warnings, sections }: Document): string {
  return [
    `# ${plain(title)}\n`,
    ...warnings.map((warning) => `**${plain(warning)}**\n`),
    ...sections.flatMap((section) => [`## ${plain(section.title)}\n`, ...section.blocks.map(blockMarkdown)]),
  ].join("\n");
}
