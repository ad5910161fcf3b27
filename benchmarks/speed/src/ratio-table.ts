import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "@pdmbench/core";
import { type Comparison, TIMINGS } from "./comparisons.js";
import { cases } from "./features/cases.js";
import { benchmarksPath } from "./processes.js";

const TABLES = ["small", "FD001", "FD004", "wide"];

function ratioOf({ theirs, ours, reach, agrees }: Comparison): string {
  const ratio = theirs / ours;
  // Never rounded up to its reach.
  const places = ratio < 2 ? 2 : ratio < 30 ? 1 : 0;
  const text = `${(Math.floor(ratio * 10 ** places) / 10 ** places).toFixed(places)}x${agrees ? "" : " DIFFERS"}`;
  return ratio < reach ? `**${text}**` : text;
}

const seconds = (time: number): string => time.toFixed(time < 1 ? 3 : time < 100 ? 1 : 0);

/** With the first `names` columns to the left, and padded as the formatter would. */
function markdown(rows: readonly (readonly string[])[], names: number): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column < names ? "-" : ":").padStart(width, "-"));
  const pad = (cell: string, column: number): string =>
    column < names ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return [rows[0], rule, ...rows.slice(1)].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n");
}

/** Whole commands with their times, then each feature's ratio on each table. A ratio short of its reach is bold. */
export function ratioTable(all: readonly Comparison[]): string {
  const order = [...Object.keys(cases), "predict"];
  const whole = all
    .filter(({ work }) => !order.includes(work))
    .sort((a, b) => `${a.work} ${a.table}`.localeCompare(`${b.work} ${b.table}`, "en"))
    .map((row) => [
      row.work,
      row.table,
      row.peer,
      seconds(row.theirs),
      seconds(row.ours),
      `${row.reach.toPrecision(2).replace(/\.0$/, "")}x`,
      ratioOf(row),
    ]);
  const features = (["API", "command"] as const).map((through) => {
    const works = groupBy(
      all.filter((row) => row.through === through && order.includes(row.work)),
      ({ work }) => work,
    );
    const rows = order.flatMap((work) => {
      const own = works.get(work) ?? [];
      const ratios = TABLES.map((table) =>
        own
          .filter((row) => row.table === table)
          .map(ratioOf)
          .join(),
      );
      return own.length > 0
        ? [[work, [...new Set(own.map(({ peer }) => peer))].join(", "), `${own[0].reach}x`, ...ratios]]
        : [];
    });
    return markdown([[`Through the ${through}`, "Fastest peer", "Reach", ...TABLES], ...rows], 2);
  });
  return [
    markdown([["Whole command", "Data", "Peer", "Peer (s)", "pdmbench (s)", "Reach", "Ratio"], ...whole], 3),
    ...features,
  ].join("\n\n");
}

export async function publish(out: string, all: readonly Comparison[]): Promise<void> {
  for (const name of await readdir(out)) {
    if (name === TIMINGS || /^all13-.*\.txt$/.test(name))
      await copyFile(join(out, name), benchmarksPath(`results/speed/${name}`));
  }
  const page = benchmarksPath("../docs/speed.md");
  const text = await readFile(page, "utf8");
  await writeFile(page, text.replace(/(?<=<!-- pnpm speed -->\n).*(?=<!-- end -->)/s, `\n${ratioTable(all)}\n\n`));
}
