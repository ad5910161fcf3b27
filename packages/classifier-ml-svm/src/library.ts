import { createRequire } from "node:module";

// ml-svm has no types. These are the parts that we use.

export interface Stored {
  readonly options: object;
  readonly b: number;
  readonly X: readonly (readonly number[])[];
}

interface Svm {
  train(rows: number[][], labels: number[]): void;
  marginOne(row: number[]): number;
  toJSON(): Stored;
}

export const Svm: { new (options: object): Svm; load(stored: Stored): Svm } = createRequire(import.meta.url)("ml-svm");
