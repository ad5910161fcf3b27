import { readFileSync } from "node:fs";
import { fit, toExamples, toInputs } from "@pdmbench/core";
import { expect } from "vitest";

/** What `benchmarks/peers/fixtures.py` stored, with its nulls as NaN. */
export function fixture(name) {
  const text = readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");
  return JSON.parse(text, (_, value) => value ?? Number.NaN);
}

/** Every entry of `expected`, an array or a record, is within the tolerance of `actual`'s, or NaN with it. */
export function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  for (const [key, value] of Object.entries(expected)) {
    if (Number.isNaN(value)) expect(actual[key], key).toBeNaN();
    else expect(Math.abs(actual[key] - value), `${key}: ${actual[key]} for ${value}`).toBeLessThanOrEqual(tolerance);
  }
}

export const table = fixture("classifiers");
export const training = toExamples(table.rows.slice(0, table.training), table.labels.slice(0, table.training));

export function casesOf(classifier) {
  const cases = table.cases.filter((stored) => stored.classifier === classifier.name);
  if (cases.length === 0) throw new Error(`No stored scores for ${classifier.name}.`);
  return cases.map((stored) => ({ ...stored, name: JSON.stringify(stored.params) }));
}

export async function scoresFor(classifier, { params, scored }) {
  const model = await fit(classifier, training, params);
  return model.score(toInputs(table.rows.slice(...scored)));
}
