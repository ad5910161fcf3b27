import { constants } from "node:os";

const last: (() => Promise<void>)[] = [];

/** Something to do if the command is stopped, before it exits. A second signal does not wait for it. */
export function onStop(work: () => Promise<void>): void {
  last.push(work);
}

/** Through exit, so that temporary files are removed. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, async () => {
      await Promise.allSettled(last.splice(0).map((work) => work()));
      process.exit(128 + constants.signals[signal]);
    });
  }
}
