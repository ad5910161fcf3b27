import { parseHTML } from "linkedom";

export const { document } = parseHTML("<!doctype html><html></html>");

type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing in them is ever read as markup. */
export function element(tag: string, attributes: Readonly<Record<string, string>>, ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function fromMarkup(markup: string): Node {
  return Object.assign(element("div", { class: "chart" }), { innerHTML: markup });
}
