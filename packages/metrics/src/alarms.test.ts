import { expect, it } from "vitest";
import { alarmScores, alarmsOf } from "./index.js";

/** One engine for each string of flags, which fails on its last unless it ends in a space. */
function histories(...engines) {
  const rows = engines.flatMap((flags, unit) =>
    Array.from(flags.trim(), (flag, at, { length } = flags) => [
      unit,
      flags.endsWith(" ") ? Number.NaN : length - 1 - at,
      Number(flag),
    ]),
  );
  const [unit, rul, predicted] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
  return { unit, rul, predicted };
}

it("keeps an alarm on while k of an engine's last n rows are flagged", () => {
  expect(alarmsOf(histories("1010011", "1100"), { k: 2, n: 3 }).join("")).toBe("0010001" + "0110");
});

it("counts warnings, lead times and false alarms", () => {
  const fleet = histories(
    "0000000001111", // in time, by 3
    "0110000111111", // one false, then in time by 5
    "0000000000001", // too late
    "1111111111111", // far too early
    "0000000110000", // off again before the horizon
    "0000110 ", // a survivor
  );
  expect(alarmScores(fleet, { k: 1, n: 1 }, 3, 2)).toEqual({
    failures: 5,
    warned: 2,
    leadTime: 4,
    falseAlarms: 4,
    healthyCycles: 5 * 9 + 7,
  });
});
