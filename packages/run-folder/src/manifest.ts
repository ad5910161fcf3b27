import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, validate } from "@pdmbench/core";
import { z } from "zod";
import { readJson, writeJson } from "./files.js";
import { type ArmKey, IMPORTED } from "./names.js";
import { reportedSchema } from "./reported.js";

const FORMAT = "pdmbench-run";
export const FORMAT_VERSION = 1;

const part = z.object({
  rows: z.int(),
  engines: z.int(),
  failures: z.int(),
  /** Of the parsed numbers, not of the file's bytes. */
  sha256: z.string(),
});

const dataset = z.object({
  name: z.string(),
  origin: z.enum(["nasa", "modified", "simulated", "own"]),
  /** Whether the test engines were taken from the training file. */
  isHeldOut: z.boolean().optional(),
  /** How a user's files were read. */
  notes: z.array(z.string()).default([]),
  /** The names of the columns that the models read. */
  inputs: z.array(z.string()).optional(),
  train: part,
  /** Not with --no-test. */
  test: part.optional(),
});

const variant = z.object({
  name: z.string(),
  /** The suite's variants that it comes from, and what was added to the name for an optimizer that replaced their search. */
  from: z.array(z.string()),
  suffix: z.string(),
  optimizer: z.string(),
  options: z.record(z.string(), z.unknown()),
  searches: z.enum(["grid", "space"]),
  budget: z.int().optional(),
  /** The optimizer's decaying factor, at even steps from the search's start to its end. */
  decay: z.array(z.number().nullable()).optional(),
});

/** The whole suite is stored. These are the fields that a report reads. */
const suite = z.object({
  name: z.string(),
  description: z.string(),
  inputs: z.array(z.string()).optional(),
  folds: z.int(),
  scaler: z.string(),
  objective: z.enum(["failure", "rul"]),
  horizon: z.int(),
  metric: z.string(),
  models: z.array(z.object({ name: z.string(), features: z.object({ components: z.int() }).optional() })),
  holdout: z.object({ share: z.number() }).optional(),
  comparisons: z.array(
    z.object({
      family: z.string(),
      over: z.string(),
      models: z.array(z.string()).optional(),
      variants: z.array(z.string()).optional(),
      metrics: z.array(z.string()).optional(),
      question: z.string().optional(),
    }),
  ),
  reported: reportedSchema.optional(),
});

const manifest = z.object({
  /** A hash of what makes this one study: the suite, the horizon, the folds file and `quick`. */
  study: z.string(),
  suite,
  quick: z.boolean(),
  datasets: z.array(dataset),
  variants: z.array(variant),
  /** Models that are not the suite's: other classifiers, and those trained elsewhere. */
  addedModels: z.array(z.string()).default([]),
  seeds: z.array(z.int()),
  status: z.enum(["running", "finished", "failed"]),
  /** The SHA-256 of each table, as the last command left it. */
  checksums: z.record(z.string(), z.string()).default({}),
  /** One entry for each command that has run in the folder. */
  runs: z.array(
    z.object({
      started: z.string(),
      seconds: z.number().optional(),
      command: z.array(z.string()),
      workers: z.int(),
      versions: z.record(z.string(), z.string()),
      machine: z.object({ platform: z.string(), cpu: z.string(), cores: z.int(), memory: z.number() }),
      /** Each arm that failed, with its cause. */
      failures: z.array(z.string()),
    }),
  ),
});

export type Manifest = z.output<typeof manifest>;
export type VariantRecord = z.output<typeof variant>;
export type DatasetRecord = z.output<typeof dataset>;

/** Whether its columns are NASA's sensors, even if their numbers have been changed. */
export const isFromNasa = ({ origin }: Pick<DatasetRecord, "origin">): boolean =>
  origin === "nasa" || origin === "modified";

/** Every arm that the folder may hold for a dataset and seed, in the order of its tables. */
export function armKeys({ suite, addedModels, variants }: Manifest, dataset: string, seed: number): ArmKey[] {
  const names = [...new Set([...variants.map(({ name }) => name), IMPORTED])];
  return [...suite.models.map(({ name }) => name), ...addedModels].flatMap((model) =>
    names.map((variant) => ({ dataset, model, variant, seed })),
  );
}

export function writeManifest(folder: string, content: Manifest): Promise<void> {
  return writeJson(join(folder, "run.json"), { format: FORMAT, formatVersion: FORMAT_VERSION, ...content });
}

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, "run.json");
  if (!existsSync(path)) throw new InputError(`${folder} is not a run's folder: it has no run.json.`);
  const content = await readJson(path);
  const stamp = z.object({ format: z.literal(FORMAT), formatVersion: z.int() }).safeParse(content);
  if (!stamp.success) throw new InputError(`${path} was not written by pdmbench.`);
  if (stamp.data.formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${path} has format ${stamp.data.formatVersion}, and this pdmbench reads up to ${FORMAT_VERSION}. Update it.`,
    );
  }
  return validate(manifest, content, path);
}
