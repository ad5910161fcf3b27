import { parse } from "node:path";
import { InputError, Random } from "@pdmbench/core";
import { readTextFile } from "../files.js";
import { type Dataset, type Fleet, filterRows } from "../fleet.js";
import { subsets } from "../manifest.js";
import { labelReadings } from "./labels.js";
import { type ReadOptions, readReadings } from "./readings.js";
import { checkApart, screenLeaks } from "./screen.js";

const HELD_OUT = 0.2;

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
