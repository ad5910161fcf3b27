import * as Plot from "@observablehq/plot";
import { maxBy } from "@pdmbench/core";
import { ALPHA, type TestRow } from "@pdmbench/run-folder";
import type { Block } from "../blocks.js";
import { labelOf, leadOf, pPhrase } from "../figures.js";
import { BLUE, chart, roomFor, rowsFor, shorten, WIDTH } from "./plot.js";

/** The longest stretches of the order in which no pair differs. */
function cliques(count: number, differ: (a: number, b: number) => boolean): [first: number, last: number][] {
  const found: [number, number][] = [];
  for (let first = 0; first < count; first++) {
    let last = first;
    while (
      last + 1 < count &&
      !Array.from({ length: last + 1 - first }, (_, at) => differ(first + at, last + 1)).includes(true)
    )
      last++;
    if (last > Math.max(first, found.at(-1)?.[1] ?? 0)) found.push([first, last]);
  }
  return found;
}

/** For each family, in its first metric and on its most numerous blocks: the mean ranks, and every pair's effect. */
export function rankCharts(tests: readonly TestRow[]): Block[] {
  const friedmans = tests.filter(({ test, mean_ranks }) => test === "friedman" && mean_ranks);
  return [...new Set(friedmans.map(({ family }) => family))].flatMap((family) => {
    const own = friedmans.filter((row) => row.family === family);
    const friedman = maxBy(
      own.filter(({ metric }) => metric === own[0].metric),
      ({ n }) => n,
    );
    const { metric, blocks, n } = friedman;
    const pairs = tests.filter(
      (row) => row.test === "wilcoxon" && row.family === family && row.metric === metric && row.blocks === blocks,
    );
    const ranks = Object.entries<number>(JSON.parse(friedman.mean_ranks)).sort(([, a], [, b]) => a - b);
    const pairOf = (a: number, b: number): TestRow | undefined =>
      pairs.find((row) => [row.a, row.b].includes(ranks[a][0]) && [row.a, row.b].includes(ranks[b][0]));
    // An arm is <model>.<variant>, of which a family varies one.
    const names = ranks.map(([arm]) =>
      ["seeds", "problems"].includes(blocks) ? arm.slice(arm.indexOf(".") + 1) : arm.slice(0, arm.lastIndexOf(".")),
    );
    const subject = `${labelOf(metric)} over ${n} ${blocks}`;

    const bars = cliques(ranks.length, (a, b) => (pairOf(a, b)?.p_adjusted ?? 1) < ALPHA);
    const rows = ranks.map(([, rank], y) => ({ y, rank }));
    const meanRanks = chart(
      {
        name: `ranks-${family}`,
        title: `Family ${family}: mean rank in ${subject}`,
        note: `A bar joins those that Wilcoxon-Holm cannot separate. Friedman's ${pPhrase(friedman.p)}. ${friedman.note}`,
      },
      {
        ...rowsFor(names),
        marginRight: 14 + 8 * bars.length,
        x: {
          domain: [1, ranks.length],
          label: "Mean rank (1 is best)",
          ticks: Math.min(ranks.length - 1, 6),
          inset: 6,
          insetRight: 20,
        },
        marks: [
          Plot.dot(rows, { y: "y", x: "rank", fill: BLUE, r: 3.5 }),
          Plot.text(rows, {
            y: "y",
            x: "rank",
            text: ({ rank }) => rank.toFixed(1),
            dx: 6,
            textAnchor: "start",
            stroke: "#fff",
            fill: "currentColor",
          }),
          bars.map((bar, at) =>
            Plot.ruleX([bar], {
              x: ranks.length,
              y1: ([first]) => first,
              y2: ([, last]) => last,
              dx: 28 + 8 * at,
              inset: -4,
              strokeWidth: 3.5,
              strokeLinecap: "round",
            }),
          ),
        ],
      },
    );
    return pairs.length > 0
      ? [
          meanRanks,
          pairMatrix(
            `pairs-${family}`,
            `Family ${family}: each pair in ${subject}`,
            names,
            ranks.map(([arm]) => arm),
            pairOf,
          ),
        ]
      : meanRanks;
  });
}

function pairMatrix(
  name: string,
  title: string,
  names: readonly string[],
  arms: readonly string[],
  pairOf: (a: number, b: number) => TestRow | undefined,
): Block {
  const cells = arms.flatMap((arm, y) =>
    arms.flatMap((_, x) => {
      const pair = x !== y && pairOf(y, x);
      return pair ? { x, y, effect: pair.effect || 0, lead: leadOf(pair) * (pair.a === arm ? 1 : -1) } : [];
    }),
  );
  const labels = names.map((each, at) => `${shorten(each, 19)} ${at + 1}`);
  const marginLeft = roomFor(labels) - 8;
  const size = Math.min(34, (WIDTH - marginLeft - 2) / names.length);
  const axis = {
    type: "band",
    domain: [...names.keys()],
    label: null,
    tickSize: 0,
    padding: 0.06,
    round: false,
  } as const;
  return chart(
    {
      name,
      title,
      note: "The effect size r: medium from .3, and large from .5. Dark blue: the row is clearly better than the column. Light orange: clearly worse. White: Wilcoxon-Holm cannot tell.",
    },
    {
      height: size * names.length + 24,
      marginLeft,
      marginRight: WIDTH - marginLeft - size * names.length,
      marginTop: 20,
      marginBottom: 4,
      x: { ...axis, axis: "top", tickFormat: (at: number) => String(at + 1) },
      y: { ...axis, tickFormat: (at: number) => labels[at], tickPadding: 3 },
      color: { type: "identity" },
      marks: [
        Plot.cell(cells, {
          x: "x",
          y: "y",
          fill: ({ lead }) => ["#f7cf7c", "#ffffff", BLUE][lead + 1],
          stroke: "#cccccc",
          strokeWidth: 0.5,
        }),
        Plot.text(cells, {
          x: "x",
          y: "y",
          text: ({ effect }) => effect.toFixed(2).replace(/^0/, ""),
          fill: ({ lead }) => (lead > 0 ? "#ffffff" : "#000000"),
          fontSize: Math.min(10, size * 0.47),
        }),
      ],
    },
  );
}
