import { alignColumns, columnRanges, groupBy, quantiles, unitSpans } from "@pdmbench/core";
import { labelReadings, type OwnOptions, readReadings, readTextFile, screenLeaks, settingsAmong } from "@pdmbench/data";
import { findRegimes, nearestRegimes } from "@pdmbench/preprocessing";

const count = new Intl.NumberFormat("en").format;

function spread(values: readonly number[]): string {
  const [least, middle, most] = quantiles(values, [0, 0.5, 1]);
  return `${least} to ${most} cycles, median ${middle}`;
}

/** Prints how `bench --train` would read the file. */
export async function inspect(path: string, { horizon = 30, ...options }: Partial<OwnOptions>): Promise<void> {
  const readings = await readReadings(await readTextFile(path), options);
  const labelled = await labelReadings(readings, options);
  const fleet = labelled ?? (await labelReadings(readings, { allFailed: true }));
  if (!fleet) return;
  const { screened, suspect } = screenLeaks(readings, fleet, { horizon, keep: options.keep });
  const lasts = unitSpans(fleet.unit).map(([, to]) => to - 1);
  const failed = lasts.filter((row) => !fleet.isRunning?.[row]);
  const regimes = findRegimes(screened, settingsAmong(screened.names));
  const sizes = [...groupBy(nearestRegimes(regimes, screened).regime, Number).values()].map(({ length }) =>
    count(length),
  );
  const overview = [
    `${path}: ${count(lasts.length)} engines, ${count(fleet.rows)} rows, ${screened.columns} inputs`,
    `Histories: ${spread(lasts.map((row) => fleet.cycle[row]))}`,
    labelled
      ? `Lifetimes: ${failed.length > 0 ? spread(failed.map((row) => fleet.cycle[row] + fleet.rul[row])) : "none"}; ${lasts.length - failed.length} engines have no known end`
      : "Lifetimes: unknown. To train on it, pass --rul-column, --event <column> or --all-failed. Leaks are looked for as if all had failed.",
    `Regimes: ${sizes.length}${sizes.length > 1 ? `, of ${sizes.join(", ")} rows` : ""}`,
    ...screened.notes,
  ];
  const { low, high } = columnRanges(screened);
  const columns = screened.roles.map(({ title, name, role, reason = "" }) => {
    const at = screened.names.indexOf(name);
    if (role !== "input") return [title, role, reason];
    const auc = suspect.get(name);
    const range = low[at] === high[at] ? `constant at ${low[at]}` : `${low[at]} to ${high[at]}`;
    return [
      title,
      name === title ? role : `${role} ${name}`,
      auc ? `SUSPECT: a ROC-AUC of ${auc.toFixed(4)} by itself. Pass --drop or --keep` : range,
    ];
  });
  console.log(
    `${overview.join("\n")}\n\n${alignColumns([["Column", "Role", "Values, or why it is dropped"], ...columns])}`,
  );
}
