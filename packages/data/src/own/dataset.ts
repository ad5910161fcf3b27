import { parse } from "node:path";
import { InputError, Random, range, unitSpans, unknownName } from "@pdmbench/core";
import { readTextFile } from "../files.js";
import { type Dataset, type Fleet, filterRows, unitLabel } from "../fleet.js";
import { subsets } from "../manifest.js";
import { dropInputs } from "./gaps.js";
import { labelReadings } from "./labels.js";
import { findLeaks, type Leaks } from "./leaks.js";
import { type Readings, type ReadOptions, readReadings } from "./readings.js";
import { findColumn } from "./roles.js";

const HELD_OUT = 0.2;
const TWIN_ROWS = 10;

export interface OwnOptions extends Omit<ReadOptions, "inputs" | "needsLabels"> {
  readonly horizon: number;
  readonly test?: string;
  /** A file of the test engines' RUL on their last rows. */
  readonly rul?: string;
  /** Every engine fails on its last row, in a file with no RUL or event column. */
  readonly allFailed?: boolean;
  /** Columns to use although they look like leaks. */
  readonly keep?: readonly string[];
  /** Leaves the test engines out. */
  readonly withoutTest?: boolean;
}

/** The readings less their certain leaks, and the inputs that are only suspect. `fleet` is the same rows with labels. */
export function screenLeaks(
  readings: Readings,
  fleet: Fleet,
  { horizon, keep = [] }: Pick<OwnOptions, "horizon" | "keep">,
): { screened: Readings; suspect: Leaks["suspect"] } {
  const inputs = readings.roles.filter(({ role }) => role === "input");
  const kept = keep.map((name) => {
    const found = findColumn(name, inputs);
    if (found) return found.name;
    throw unknownName(
      "input",
      name,
      inputs.map(({ title }) => title),
      "--keep",
    );
  });
  const { certain, suspect } = findLeaks(fleet, horizon);
  const unkept = <Value>(found: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map([...found].filter(([name]) => !kept.includes(name)));
  return { screened: dropInputs(readings, unkept(certain)), suspect: unkept(suspect) };
}

/** A user's own fleet, with no leak among its inputs. Without a test file, a fifth of its engines are held out. */
export async function loadOwn(path: string, options: OwnOptions): Promise<Dataset> {
  const { horizon, withoutTest } = options;
  const readings = await readReadings(await readTextFile(path), options);
  const labelled = (await labelReadings(readings, options)) ?? unlabelled(path, "");
  const { screened, suspect } = screenLeaks(readings, labelled, options);
  for (const [name, auc] of suspect) {
    throw new InputError(
      `${path}: "${name}" by itself has a ROC-AUC of ${auc.toFixed(4)}, so it probably gives the answer away. Pass --drop or, if it is an honest sensor, --keep with its name.`,
    );
  }
  const whole = withKnownLabels(
    { ...labelled, columns: screened.columns, values: screened.values, names: screened.names },
    horizon,
  );
  const notes = [
    ...screened.notes,
    ...screened.roles.flatMap(({ title, place, reason }) =>
      reason ? `Dropped ${title ? JSON.stringify(title) : `column ${place + 1}`}: ${reason}.` : [],
    ),
    ...survivorNotes(path, labelled, horizon),
  ];
  const common = {
    name: parse(path)
      .name.slice(0, 60)
      .replace(/^[^\p{L}\p{N}]*$/u, "fleet"),
    origin: "own",
  } as const;
  if (options.test === undefined) {
    const held = heldOutUnits(whole);
    const [train, test] = [false, true].map((side) => filterRows(whole, (row) => held.has(whole.unit[row]) === side));
    notes.push(`With no --test file, ${held.size} engines are held out.`);
    return { ...common, train, test: withoutTest ? undefined : test, isHeldOut: true, notes };
  }
  if (withoutTest) return { ...common, train: whole, notes };

  const other = await readReadings(await readTextFile(options.test), { ...options, inputs: whole.names });
  const rulFile = options.rul === undefined ? undefined : await readTextFile(options.rul);
  const isAssumed = !(other.rul || other.event || rulFile);
  // NASA's test engines all stop before they fail.
  const allFailed = options.allFailed && !subsets.some(({ test }) => test.rows === other.rows);
  const test =
    (await labelReadings(other, { allFailed, rulFile })) ??
    unlabelled(options.test, "--rul <file> with each engine's RUL on its last row, ");
  checkApart(whole, test, options.test);
  notes.push(...other.notes, ...survivorNotes(options.test, test, horizon));
  if (isAssumed)
    notes.push(`Every engine of ${options.test} is taken to fail on its last row. If they do not, pass --rul.`);
  return { ...common, train: whole, test: withKnownLabels(test, horizon), notes };
}

function unlabelled(path: string, other: string): never {
  throw new InputError(
    `${path} does not say which engines failed, and one that is still running would get wrong labels. Pass ${other}--rul-column or --event <column>, or --all-failed if every engine fails on its last row.`,
  );
}

/** A survivor's last horizon of rows could be failures or not. */
function withKnownLabels(fleet: Fleet, horizon: number): Fleet {
  const { isRunning, rul } = fleet;
  return isRunning ? filterRows(fleet, (row) => !isRunning[row] || rul[row] > horizon) : fleet;
}

function survivorNotes(path: string, { unit, isRunning }: Fleet, horizon: number): string[] {
  const count = new Set(unit.filter((_, row) => isRunning?.[row])).size;
  return count > 0
    ? [
        `${path}: ${count} engines are still running. Their last ${horizon} cycles have no known label, and are left out.`,
      ]
    : [];
}

/** A fifth of the failed engines and of the survivors. No seed changes it, so that all seeds have one test set. */
function heldOutUnits({ unit, isRunning }: Fleet): Set<number> {
  const [failed, running] = [0, 1].map((side) =>
    new Random("held out").shuffle([...new Set(unit.filter((_, row) => (isRunning?.[row] ?? 0) === side))]),
  );
  return new Set([
    ...failed.slice(0, Math.max(1, Math.round(HELD_OUT * failed.length))),
    ...running.slice(0, Math.round(HELD_OUT * running.length)),
  ]);
}

/** Refuses a test engine whose first rows are a training engine's. */
function checkApart(train: Fleet, test: Fleet, path: string): void {
  const openings = ({ unit, values, columns }: Fleet): [string, number][] =>
    unitSpans(unit).flatMap(([from, to]) => {
      const rows = range(Math.min(to - from, TWIN_ROWS)).map((row) => from + row);
      const texts = Array.from(rows, (row) => values.subarray(row * columns, (row + 1) * columns).join());
      // Rows that hardly vary could be alike by chance.
      return new Set(texts).size === TWIN_ROWS ? [[texts.join(), unit[from]]] : [];
    });
  const trained = new Map(openings(train));
  for (const [opening, unit] of openings(test)) {
    const twin = trained.get(opening);
    if (twin === undefined) continue;
    throw new InputError(
      `${path}: unit ${unitLabel(test, unit)} has the same readings as training unit ${unitLabel(train, twin)}. A test engine must not be trained on.`,
    );
  }
}
