import type { SuiteInput } from "@pdmbench/study";
import { all13 } from "./all13.js";

export type { SuiteInput };
export { all13 };
export const suites: readonly SuiteInput[] = [all13];
