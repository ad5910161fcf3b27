import * as Plot from "@observablehq/plot";
import type { Block } from "../blocks.js";
import { document } from "../formats/dom.js";

/** A phone's width. A wider page sets several charts side by side. */
export const WIDTH = 360;

// From Okabe and Ito's palette, which colour-blind readers can tell apart.
export const BLUE = "#0072b2";
export const ORANGE = "#e69f00";
export const RED = "#d55e00";
export const GREY = "#767676";
export const PALE = "#dddddd";
export const SERIES = [BLUE, RED, "#000000", "#009e73", "#cc79a7", ORANGE];
export const DASHES = ["none", "6,3", "2,2", "8,2,2,2", "1,3", "10,4"];

const CHARACTER = 5.9;
const MOST_CHARACTERS = 24;

export const shorten = (name: string, most = MOST_CHARACTERS): string =>
  name.length > most ? `${name.slice(0, most - 1)}…` : name;

/** The margin that these labels need. */
export const roomFor = (names: readonly string[]): number =>
  14 + Math.ceil(CHARACTER * Math.max(...names.map((name) => shorten(name).length)));

export interface Caption {
  readonly name: string;
  readonly title: string;
  readonly note?: string;
}

/** A chart as an SVG that stands alone, with its key inside it. */
export function chart({ name, title, note }: Caption, options: Plot.PlotOptions): Block {
  const svg = Plot.plot({
    document,
    width: WIDTH,
    height: 220,
    marginBottom: 36,
    marginRight: 14,
    ...options,
    x: { labelAnchor: "center", labelArrow: "none", ...options.x },
    y: { labelArrow: "none", ...options.y },
  });
  svg.setAttribute("color", "#1a1a1a");
  svg.setAttribute("style", "background: white");
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  // A tenth of a pixel is enough, and halves the page.
  const markup = svg.outerHTML.replace(
    / (?:d|cx|cy|x|y|x1|x2|y1|y2|width|height|transform)="[^"<>]*"(?=[^<]*>)/g,
    (attribute) => attribute.replace(/\d+\.\d{2,}/g, (number) => String(Math.round(Number(number) * 10) / 10)),
  );
  return { title, chart: { name, svg: markup }, notes: note ? [note] : [] };
}

/** The options of a chart with one row for each name. A mark's `y` is the name's place in the list. */
export function rowsFor(names: readonly string[], height = 18, top = 10): Plot.PlotOptions {
  return {
    height: names.length * height + top + 36,
    marginTop: top,
    marginLeft: roomFor(names),
    y: {
      type: "point",
      domain: [...names.keys()],
      tickFormat: (at: number) => shorten(names[at]),
      label: null,
      tickSize: 0,
      grid: true,
    },
  };
}

/** Puts a mark's row in the panel that its `panel` gives. */
export type InPanel = Record<"fx" | "fy", (row: { panel: number }) => number>;

/** Small panels on common axes, one for each name. They need no colours to be told apart. */
export function panels(
  caption: Caption,
  names: readonly string[],
  options: Plot.PlotOptions,
  marks: (inPanel: InPanel) => Plot.Markish[],
): Block {
  const across = names.length > 6 ? 3 : Math.min(names.length, 2);
  const down = Math.ceil(names.length / across);
  const inPanel: InPanel = { fx: ({ panel }) => panel % across, fy: ({ panel }) => Math.floor(panel / across) };
  const titles = names.map((name, panel) => ({ name: shorten(name, Math.floor(60 / across)), panel }));
  const size = [0, 170, 125, 92][across];
  return chart(caption, {
    height: down * size + 56,
    marginTop: 20,
    marginLeft: 46,
    marginRight: 10,
    ...options,
    x: { ticks: 3, ...options.x },
    y: { ticks: 3, labelAnchor: "center", ...options.y },
    fx: { axis: null, paddingInner: 0.14, paddingOuter: 0, round: false },
    fy: { axis: null, paddingInner: 22 / size, paddingOuter: 0, round: false },
    marks: [
      Plot.frame({ stroke: PALE }),
      ...marks(inPanel),
      Plot.text(titles, {
        ...inPanel,
        text: "name",
        frameAnchor: "top-left",
        dy: -12,
        fontSize: across > 2 ? 9.5 : 10,
      }),
    ],
  });
}

/** A key above the frame: a mark like the chart's own before each label. It needs `keyHeight` of top margin. */
export function key(
  entries: readonly { label: string; colour: string; dash?: string; glyph?: string }[],
  left: number,
): Plot.Markish[] {
  const across = entries.length < 3 ? 2 : 3;
  return entries.flatMap(({ label, colour, dash, glyph }, at) => {
    const [dx, dy] = [
      8 - left + (at % across) * ((WIDTH - 16) / across),
      14 * Math.floor(at / across) + 8 - keyHeight(entries.length),
    ];
    const place = { frameAnchor: "top-left", dy, lineAnchor: "middle" } as const;
    return [
      glyph
        ? Plot.text([glyph], { ...place, dx: dx + 10, fill: colour })
        : Plot.vector([0], {
            frameAnchor: "top-left",
            dx,
            dy,
            length: 22,
            rotate: 90,
            anchor: "start",
            shape: { draw: (path, length) => [path.moveTo(0, 0), path.lineTo(0, -length)] },
            stroke: colour,
            strokeWidth: 1.8,
            strokeDasharray: dash,
          }),
      Plot.text([shorten(label, 46 / across)], { ...place, dx: dx + 26 }),
    ];
  });
}

export const keyHeight = (count: number): number => 14 * Math.ceil(count / 3) + 10;
