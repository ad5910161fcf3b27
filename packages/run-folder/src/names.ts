import { join } from "node:path";

/** One model in one variant, on one dataset with one seed. */
export interface ArmKey {
  readonly dataset: string;
  readonly model: string;
  readonly variant: string;
  readonly seed: number;
}

/** The arm that never raises an alarm, which stands in every table. */
export const BASELINE = { model: "always-healthy", variant: "plain" } as const;

/** As `tests.csv` names an arm. */
export function armName({ model, variant }: Pick<ArmKey, "model" | "variant">): string {
  return `${model}.${variant}`;
}

/** In a path, a name keeps only its letters, digits and hyphens. */
export function pathName(name: string): string {
  return name.replace(/[^\p{L}\p{N}-]/gu, "");
}

const extensions = { arms: "json", models: "pdm", predictions: "csv" };

export function armPath(
  folder: string,
  kind: keyof typeof extensions,
  { dataset, model, variant, seed }: ArmKey,
): string {
  return join(folder, kind, pathName(dataset), `${pathName(model)}.${pathName(variant)}.${seed}.${extensions[kind]}`);
}
