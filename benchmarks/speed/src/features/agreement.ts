import { greatest, mean, sum } from "@pdmbench/core";
import { classificationMetric } from "@pdmbench/metrics";
import type { Table } from "./tables.js";

export type Numbers = ArrayLike<number>;

/** Whether two answers lie close enough. */
export type Agreement = (ours: Numbers, theirs: Numbers, table: Table) => boolean;

const gaps = (ours: Numbers, theirs: Numbers): Float64Array =>
  Float64Array.from(ours, (value, at) => Math.abs(value - theirs[at]));

export const everyValue =
  (allowed: number): Agreement =>
  (ours, theirs) =>
    greatest(gaps(ours, theirs)) <= allowed;

export const onAverage =
  (allowed: number): Agreement =>
  (ours, theirs) =>
    mean(gaps(ours, theirs)) <= allowed;

/** For models whose draws differ: by their ROC-AUCs. */
export const asGood =
  (allowed: number): Agreement =>
  (ours, theirs, { held: { target } }) => {
    const [a, b] = [ours, theirs].map((score) =>
      classificationMetric({ label: target, score, predicted: target }, "roc_auc"),
    );
    return Math.abs(a - b) <= allowed;
  };

/** For explanations of such models: by their mean sizes, as a share. */
export const asLarge =
  (allowed: number): Agreement =>
  (ours, theirs) =>
    Math.abs(sum(Float64Array.from(ours, Math.abs)) / sum(Float64Array.from(theirs, Math.abs)) - 1) <= allowed;
