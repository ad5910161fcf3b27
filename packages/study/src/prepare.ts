import {
  type Examples,
  findByName,
  type Inputs,
  indicesWhere,
  Random,
  selectExamples,
  selectInputs,
  validate,
} from "@pdmbench/core";
import { type Fleet, label, labelRul } from "@pdmbench/data";
import { LRUCache } from "lru-cache";
import type { Registry } from "./registry.js";
import type { Held, Shared, Training } from "./tasks.js";
import { applyTransform, fitTransform, type Transform } from "./transform.js";

const CACHE_BYTES = 256 * 2 ** 20;

export interface Prepared {
  readonly transform: Transform;
  readonly training: Examples;
  readonly held: Inputs;
}

/**
 * Returns what readies a task's rows, and keeps those that it has made lately. The held rows are set apart first, so
 * nothing that is fitted can see them. A seed is made of names alone: every model gets the same synthetic rows,
 * whatever ran before it.
 */
export function preparer(
  { resamplers }: Registry,
  sharedOf: (name: string) => Shared,
): (training: Training, stage: string, held?: Held) => Prepared {
  const cache = new LRUCache<string, Prepared>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ training, held }) => training.values.byteLength + held.values.byteLength + 1,
  });
  return ({ data, seed, pipeline, target }, stage, held) => {
    const key = JSON.stringify([data, seed, pipeline, target, held]);
    const known = cache.get(key);
    if (known) return known;
    const fleet = sharedOf(data) as Fleet;
    const all = target.objective === "rul" ? labelRul(fleet, target.cap) : label(fleet, target.horizon);
    const foldOf = held && (sharedOf(held.folds) as Int32Array);
    const isHeld = (row: number): boolean => foldOf !== undefined && foldOf[row] === held?.fold;
    const [transform, seen] = fitTransform(
      pipeline,
      selectExamples(
        all,
        indicesWhere(all.rows, (row) => !isHeld(row)),
      ),
      fleet.names,
    );
    const labelled = indicesWhere(seen.rows, (row) => !Number.isNaN(seen.target[row]));
    let training = labelled.length < seen.rows ? selectExamples(seen, labelled) : seen;
    if (pipeline.resampler) {
      const resampler = findByName("resampler", pipeline.resampler.name, resamplers);
      const options = validate(resampler.options, pipeline.resampler.options, resampler.name);
      training = resampler.resample(training, options, new Random(seed, stage, "resample"));
    }
    const prepared = {
      transform,
      training,
      held: applyTransform(transform, selectInputs(all, indicesWhere(all.rows, isHeld))),
    };
    cache.set(key, prepared);
    return prepared;
  };
}
