import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const TIME =
  /[T\s,]+(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]\.?m\.?)?\s*(?:Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?$/i;

// A day's parts are first joined by single spaces.
const DAY_FORMATS = ["yyyy M d", "yyyyMMdd", "d M yyyy", "M d yyyy", "d M yy", "M d yy"].concat(
  ["MMM", "MMMM"].flatMap((month) => [`d ${month} yyyy`, `${month} d yyyy`, `d ${month} yy`, `yyyy ${month} d`]),
);

/** Midnight of that day in UTC, or NaN. */
function dayOf(text: string, format: string): number {
  // It takes longer to load than most files do to read, and most have no dates.
  const { parse }: typeof import("date-fns/parse") = require("date-fns/parse");
  const date = parse(text, format, new Date(2020, 0, 1));
  return date.getFullYear() < 1000 ? Number.NaN : Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
}

function split(cell: string): { day: string; clock: number } {
  const text = cell.trim();
  const {
    index = text.length,
    1: hours = "0",
    2: minutes = "0",
    3: seconds = "0",
    4: half,
    5: zone = "0",
    6: zoneMinutes = "0",
  } = text.match(TIME) ?? ([] as unknown as RegExpMatchArray);
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const ahead = 60 * Number(zone) + (zone.startsWith("-") ? -1 : 1) * Number(zoneMinutes);
  const day = text
    .slice(0, index)
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b/gi, "")
    .replace(/[\s,./年月日-]+/g, " ")
    .trim();
  return { day, clock: 1000 * (60 * (60 * hour + Number(minutes) - ahead) + Number(seconds.replace(",", "."))) };
}

export function isDateLike(cell: string): boolean {
  const { day } = split(cell);
  return DAY_FORMATS.some((format) => !Number.isNaN(dayOf(day, format)));
}

/**
 * The cells as times, once for each format that fits them all: 01/02/2024 may be read in two ways. If none does,
 * `odd` is the first cell that the best format cannot read.
 */
export function readDates(cells: readonly string[]): { readings: Float64Array[]; odd: number } {
  const parts = cells.map(split);
  let odd = 0;
  // With points, the day comes first wherever that is written.
  const formats = DAY_FORMATS.filter((format) => !(format.startsWith("M d") && /^\s*\d+\.\d+\.\d/.test(cells[0])));
  const readings = formats.flatMap((format) => {
    const days = new Map<string, number>();
    const times = new Float64Array(cells.length);
    for (const [at, { day, clock }] of parts.entries()) {
      const midnight = days.get(day) ?? dayOf(day, format);
      days.set(day, midnight);
      times[at] = midnight + clock;
      if (!Number.isNaN(midnight)) continue;
      odd = Math.max(odd, at);
      return [];
    }
    return [times];
  });
  return { readings, odd };
}
