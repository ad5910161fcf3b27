import { join } from "node:path";
import { pathName } from "@pdmbench/run-folder";
import { writeFile } from "atomically";
import type { Block } from "./blocks.js";
import { tableLatex } from "./formats/latex.js";
import { blockMarkdown } from "./formats/markdown.js";
import { readRun } from "./run.js";

/** Writes `report.html` in a run's folder, and each of its tables and charts under `report/`. Returns the page's path. */
export async function writeReport(folder: string): Promise<string> {
  const run = await readRun(folder);
  // The chart library takes a while to load, and the terminal's report does not need it.
  const [{ runDocument }, { pageHtml }] = await Promise.all([import("./run-document.js"), import("./formats/page.js")]);
  const document = await runDocument(run);
  const files = new Map<string, string>();
  const fileName = (name: string): string => pathName(name.replace(/[._\s]+/g, "-"));
  const exported = (block: Block): Block => {
    const table = block.table && { ...block.table, name: fileName(block.table.name) };
    const chart = block.chart && { ...block.chart, name: fileName(block.chart.name) };
    if (table) files.set(`${table.name}.md`, blockMarkdown(block)).set(`${table.name}.tex`, tableLatex(table, block));
    if (chart) files.set(`${chart.name}.svg`, chart.svg);
    return { ...block, table, chart };
  };
  const sections = document.sections.map(({ title, blocks }) => ({ title, blocks: blocks.map(exported) }));
  await Promise.all([...files].map(([name, text]) => writeFile(join(folder, "report", name), text, { fsync: false })));
  const path = join(folder, "report.html");
  await writeFile(path, pageHtml({ ...document, sections }));
  return path;
}
