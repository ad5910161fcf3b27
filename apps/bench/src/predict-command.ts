import { alignColumns } from "@pdmbench/core";
import { csvText } from "@pdmbench/run-folder";
import type { Prediction } from "@pdmbench/study";
import { type PredictFileOptions, predictFile } from "./predict.js";

function table(rows: readonly Prediction[], isRanked: boolean): string {
  const [{ rul, rul_low, drivers }] = rows;
  const columns: [title: string, side: string, cell: (row: Prediction, at: number) => string, isShown?: boolean][] = [
    ["#", "r", (_, at) => String(at + 1), isRanked],
    ["Unit", "l", (row) => String(row.unit).replace(/\p{Cc}/gu, " ")],
    ["Cycle", "r", (row) => String(row.cycle)],
    ["Risk", "r", (row) => row.score.toFixed(3), rul === undefined || rul_low !== undefined],
    ["Alarm", "l", (row) => (row.alarm ? "ALARM" : row.predicted ? "flagged" : "")],
    ["RUL", "r", (row) => row.rul?.toFixed(0) ?? "", rul !== undefined],
    [
      "90% interval",
      "r",
      (row) => `${Math.floor(row.rul_low ?? 0)}-${Math.ceil(row.rul_high ?? 0)}`,
      rul_low !== undefined,
    ],
    ["Drivers", "l", (row) => row.drivers?.join(", ") ?? "", drivers !== undefined],
  ];
  const shown = columns.filter(([, , , isShown = true]) => isShown);
  const cells = rows.map((row, at) => shown.map(([, , cell]) => cell(row, at)));
  return alignColumns([shown.map(([title]) => title), ...cells], shown.map(([, side]) => side).join(""));
}

function csv(rows: readonly Prediction[]): string {
  const cellOf = (value: Prediction[keyof Prediction]): string | number | undefined =>
    typeof value === "object" ? value.join("; ") : typeof value === "boolean" ? Number(value) : value;
  return csvText([Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(cellOf))]);
}

export async function predictCommand(
  model: string,
  file: string,
  options: PredictFileOptions & { format: "table" | "csv" | "json" },
): Promise<void> {
  const { rows, warnings } = await predictFile(model, file, options);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  const formats = { table, csv, json: (all: readonly Prediction[]): string => JSON.stringify(all, null, 2) };
  console.log(formats[options.format](rows, !options.allCycles));
}
