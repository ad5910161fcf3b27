import { processPool, type StartExecutor } from "@pdmbench/study";
import type { Plugin } from "./plugins.js";

/** Child processes that load the same plug-ins. Optimizers run in the command's own process. */
export function localWorkers(count: number, plugins: readonly Plugin[]): StartExecutor {
  const needed = plugins
    .filter(({ exported }) => exported.some(({ kind }) => kind !== "optimizers"))
    .map(({ source, digest }) => ({ source, digest }));
  return processPool(new URL("./worker.js", import.meta.url), count, { PDMBENCH_PLUGINS: JSON.stringify(needed) });
}
