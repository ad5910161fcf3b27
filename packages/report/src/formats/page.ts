import { readFileSync } from "node:fs";
import { type Block, type Document, sideOf, type Table } from "../blocks.js";
import { element, fromMarkup } from "./dom.js";
import { tableLatex } from "./latex.js";
import { blockMarkdown } from "./markdown.js";

const asset = (name: string): string => readFileSync(new URL(`../../assets/${name}`, import.meta.url), "utf8");

/** One file that needs no other, and whose policy forbids every request. */
export function pageHtml({ title, warnings, sections }: Document): string {
  const shown = sections.filter(({ blocks }) => blocks.length > 0);
  const policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
  const page = element(
    "html",
    { lang: "en" },
    element(
      "head",
      {},
      element("meta", { charset: "utf-8" }),
      element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      element("meta", { "http-equiv": "Content-Security-Policy", content: policy }),
      element("link", { rel: "icon", href: "data:," }),
      // linkedom writes a title's text as it is, so it is escaped as a paragraph's is.
      element("title", {}, element("p", {}, title).innerHTML),
      element("style", {}, asset("page.css")),
    ),
    element(
      "body",
      {},
      element("h1", {}, title),
      ...warnings.map((warning) => element("p", { class: "warning" }, warning)),
      element("nav", {}, ...shown.map((section, at) => element("a", { href: `#section-${at}` }, section.title))),
      ...shown.map(({ title: heading, blocks }, at) =>
        element(
          "section",
          { id: `section-${at}` },
          element("h2", {}, heading),
          element("div", { class: "blocks" }, ...blocks.map(blockElement)),
        ),
      ),
      element("script", {}, asset("page.js")),
    ),
  );
  return `<!doctype html>\n${page.outerHTML}\n`;
}

function blockElement(block: Block): HTMLElement {
  const { title, table, chart, code, notes = [], findings = [], isFolded } = block;
  const save = (label: string, file: string, text?: string): HTMLElement =>
    element("button", { "data-file": file }, label, text && element("span", { hidden: "" }, text));
  const buttons = [
    ...(chart ? [save("SVG", `${chart.name}.svg`)] : []),
    ...(table
      ? [
          save("Markdown", `${table.name}.md`, blockMarkdown(block)),
          save("LaTeX", `${table.name}.tex`, tableLatex(table, block)),
        ]
      : []),
  ];
  return element(
    isFolded ? "details" : "figure",
    { class: chart ? "narrow" : "wide", ...((chart ?? table) && { "data-name": (chart ?? table)?.name }) },
    title && element(isFolded ? "summary" : "figcaption", {}, title),
    table && element("div", { class: "scroll" }, tableElement(table)),
    chart && fromMarkup(chart.svg),
    code && element("pre", {}, code),
    ...notes.map((note) => element("p", { class: "note" }, note)),
    findings.length > 0 && element("ul", {}, ...findings.map((finding) => element("li", {}, finding))),
    buttons.length > 0 && element("div", { class: "save" }, ...buttons),
  );
}

function tableElement(table: Table): HTMLElement {
  const side = (column: number): Record<string, string> => (sideOf(table, column) === "r" ? { class: "r" } : {});
  const header = table.header.map((title, column) => element("th", side(column), element("button", {}, title)));
  const rows = table.rows.map((row) =>
    element(
      "tr",
      {},
      ...row.map((cell, column) =>
        typeof cell === "string"
          ? element("td", cell.length > 24 ? { class: "long" } : side(column), cell)
          : element("td", {}, element("a", { href: encodeURI(cell.link) }, cell.text)),
      ),
    ),
  );
  return element("table", {}, element("thead", {}, element("tr", {}, ...header)), element("tbody", {}, ...rows));
}
