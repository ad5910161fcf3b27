import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { digestOf, sum, trialSchema, validate } from "@pdmbench/core";
import { writeFile } from "atomically";
import { z } from "zod";
import { readJson, writeJson } from "./files.js";
import { type ArmKey, armPath, splitKinds } from "./names.js";
import { namedParts, type Predictions, readPredictions, writePredictions } from "./predictions.js";

const FILES = ["predictions", "models", "networks"] as const;

const params = z.record(z.string(), z.unknown());

const record = z.object({
  /** A digest of the data, parameters and code that gave it. */
  identity: z.string().optional(),
  split: z.enum(splitKinds),
  implementation: z.string(),
  /** What its scores are of. By default, the suite's objective. */
  objective: z.enum(["failure", "rul"]).optional(),
  marks: z.array(z.enum(["trained-elsewhere", "not-reproducible"])).default([]),
  optimizer: z.string(),
  /** Every parameter of the chosen model, defaults too. */
  params,
  /** Those of them that the search chose. */
  chosen: params,
  threshold: z.number().optional(),
  /** Where it estimates the RUL beside the risk: up to how many cycles. */
  rulCap: z.int().optional(),
  /** A model that was trained elsewhere has none. */
  cvScore: z.number().optional(),
  /** Worker time. `chain` is that of the longest chain of tasks, which no number of workers can shorten. */
  seconds: z.object({ tuning: z.number(), fit: z.number(), predict: z.number(), chain: z.number().optional() }),
  modelBytes: z.int(),
  trials: z.array(trialSchema),
});

export type ArmRecord = z.output<typeof record>;

export interface FinishedArm extends ArmKey, ArmRecord {
  readonly predictions: Predictions;
}

export interface ModelFiles {
  readonly modelFile?: Uint8Array;
  readonly onnx?: Uint8Array;
}

/** The record goes last and marks the arm as finished, so a run cut short never leaves a mix of old and new. */
export async function writeArm(folder: string, arm: FinishedArm, files: ModelFiles): Promise<void> {
  for (const kind of ["arms", "explanations", ...FILES] as const) await rm(armPath(folder, kind, arm), { force: true });
  await writePredictions(folder, arm, arm.predictions);
  for (const [kind, bytes] of [
    ["models", files.modelFile],
    ["networks", files.onnx],
  ] as const) {
    if (bytes) await writeFile(armPath(folder, kind, arm), bytes);
  }
  await writeJson(armPath(folder, "arms", arm), {
    ...record.parse(arm),
    files: await filesDigest(folder, arm),
    rows: sum(namedParts(arm.predictions).map(([, { unit }]) => unit.length)),
  });
}

/** Takes the arm out of the tables. Its predictions and model stay. */
export async function retireArm(folder: string, key: ArmKey): Promise<void> {
  await rm(armPath(folder, "arms", key), { force: true });
}

async function filesDigest(folder: string, key: ArmKey): Promise<string> {
  return digestOf(
    await Promise.all(FILES.map((kind) => readFile(armPath(folder, kind, key)).then(digestOf, () => ""))),
  );
}

/** Whether the arm has finished here with this identity, and its files are still as they were written. */
export async function isIntact(folder: string, key: ArmKey, identity: string): Promise<boolean> {
  const content = await readJson(armPath(folder, "arms", key)).catch(() => undefined);
  const { data } = record.extend({ files: z.string() }).safeParse(content);
  return data?.identity === identity && data.files === (await filesDigest(folder, key));
}

/** The arm without its predictions, if it has finished in this folder. */
export async function readRecord(
  folder: string,
  key: ArmKey,
): Promise<(ArmKey & ArmRecord & { rows: number }) | undefined> {
  const path = armPath(folder, "arms", key);
  if (!existsSync(path)) return undefined;
  const { dataset, model, variant, seed } = key;
  return { dataset, model, variant, seed, ...validate(record.extend({ rows: z.int() }), await readJson(path), path) };
}

/** The arm, if it has finished in this folder. */
export async function readArm(folder: string, key: ArmKey): Promise<FinishedArm | undefined> {
  const stored = await readRecord(folder, key);
  return stored && { ...stored, predictions: await readPredictions(folder, key, stored.rows) };
}

export function readModelFile(folder: string, key: ArmKey): Promise<Uint8Array> {
  return readFile(armPath(folder, "models", key));
}
