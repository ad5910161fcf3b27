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

/** The variant of a model that was trained elsewhere. */
export const IMPORTED = "imported";

/** As `tests.csv` names an arm. */
export function armName({ model, variant }: Pick<ArmKey, "model" | "variant">): string {
  return `${model}.${variant}`;
}

/** In a path, a name keeps only its letters, digits and hyphens. */
export function pathName(name: string): string {
  return name.replace(/[^\p{L}\p{N}-]/gu, "");
}

const places = {
  arms: ["arms", "json"],
  explanations: ["explanations", "csv"],
  journal: ["journal", "tasks"],
  models: ["models", "pdm"],
  networks: ["models", "onnx"],
  predictions: ["predictions", "csv"],
};

export function armPath(folder: string, kind: keyof typeof places, { dataset, model, variant, seed }: ArmKey): string {
  const [place, extension] = places[kind];
  return join(folder, place, pathName(dataset), `${pathName(model)}.${pathName(variant)}.${seed}.${extension}`);
}

/** In a test across models, an arm is named by its variant under this. */
export const ANY_MODEL = "*";

/** The family of every model's best variant, which each study has. */
export const MODELS_FAMILY = "models";

/** Where the test rows come from: NASA's test file, or rows or engines held out of the training file. */
export const splitKinds = ["official", "rows", "engines"] as const;

export type SplitKind = (typeof splitKinds)[number];

export const scopes = ["all-cycles", "last-cycle", "last-cycle-50", "official-test", "out-of-fold"] as const;

export type Scope = (typeof scopes)[number];
