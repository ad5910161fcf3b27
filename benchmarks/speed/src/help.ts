import type { Comparison, Setup } from "./comparisons.js";
import { command, fastestOf } from "./processes.js";

export async function* timeHelp({ wants }: Setup): AsyncGenerator<Comparison> {
  if (!wants("help", "command", "none")) return;
  const bare = await fastestOf(10, process.execPath, ["--eval", ""]);
  const help = await fastestOf(10, process.execPath, [command, "--help"]);
  const times = {
    theirs: bare.seconds,
    ours: help.seconds,
    reach: 1 / 3,
    agrees: help.output.includes("Usage: pdmbench"),
  };
  yield { work: "help", through: "command", table: "none", peer: "Node with no script", ...times };
}
