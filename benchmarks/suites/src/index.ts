import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SuiteInput } from "@pdmbench/study";
import { all13 } from "./all13.js";
import { frontier } from "./frontier.js";
import { nlgwo } from "./nlgwo.js";
import { optimizers } from "./optimizers.js";
import { rulSearch } from "./rul-search.js";

export type { SuiteInput };
export { all13, frontier, nlgwo, optimizers, rulSearch };
export const suites: readonly SuiteInput[] = [all13, nlgwo, frontier, rulSearch, optimizers];

const studiesFolder = fileURLToPath(new URL("../studies", import.meta.url));

/** The file of each published study's figures. */
export function studyFiles(): string[] {
  const names = readdirSync(studiesFolder).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => join(studiesFolder, name));
}
