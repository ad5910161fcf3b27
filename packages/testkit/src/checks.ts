import { messageOf } from "@pdmbench/core";

/** Claims, each with what throws unless it holds. Any test runner can run them. */
export type Checks = Readonly<Record<string, () => Promise<void>>>;

/** Runs every check, then throws one error that lists those that failed. */
export async function runChecks(name: string, checks: Checks): Promise<void> {
  const failures: string[] = [];
  for (const [claim, check] of Object.entries(checks)) {
    await check().catch((error: unknown) => failures.push(`- ${claim}: ${messageOf(error).split("\n")[0]}`));
  }
  if (failures.length > 0) throw new Error(`${name} fails these checks:\n${failures.join("\n")}`);
}
