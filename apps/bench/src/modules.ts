import { fileURLToPath } from "node:url";

// A file outside any project can import these, and gets the command's own copies.
export const PROVIDED = ["@pdmbench/core", "zod"];

/** Runs a user's TypeScript or JavaScript file, and returns its exports. */
export async function importFile(path: string): Promise<Record<string, unknown>> {
  const { createJiti } = await import("jiti");
  const virtualModules = Object.fromEntries(
    await Promise.all(PROVIDED.map(async (name) => [name, await import(name)])),
  );
  return createJiti(fileURLToPath(import.meta.url), { fsCache: false, interopDefault: false, virtualModules }).import(
    path,
  );
}
