// Ends a worker whose command has gone. It is a thread, since a fit may keep the worker's own busy for minutes.
import { rmSync } from "node:fs";

const { PDMBENCH_PARENT: parent, PDMBENCH_SHARED_ROWS: folder } = process.env;

function isOrphan(): boolean {
  try {
    // Windows keeps a dead parent's number, so that is asked after too.
    return process.ppid !== Number(parent) || !process.kill(process.ppid, 0);
  } catch {
    return true;
  }
}

setInterval(() => {
  if (!isOrphan()) return;
  if (folder) rmSync(folder, { recursive: true, force: true });
  process.kill(process.pid, "SIGKILL");
}, 100);
