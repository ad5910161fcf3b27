import type { SuiteInput } from "@pdmbench/study";
import { all13 } from "./all13.js";
import { nlgwo } from "./nlgwo.js";
import { optimizers } from "./optimizers.js";
import { rulSearch } from "./rul-search.js";

export type { SuiteInput };
export { all13, nlgwo, optimizers, rulSearch };
export const suites: readonly SuiteInput[] = [all13, nlgwo, rulSearch, optimizers];
