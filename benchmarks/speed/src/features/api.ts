import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { maxBy, sum } from "@pdmbench/core";
import { now } from "../clock.js";
import type { Comparison, Setup } from "../comparisons.js";
import { runPeer } from "../processes.js";
import type { Numbers } from "./agreement.js";
import { cases, type Work } from "./cases.js";
import type { Table } from "./tables.js";

// Each side gets the best of as many runs as start within this time.
const SECONDS = 0.3;

interface Timing {
  readonly seconds: number;
  readonly answer: Numbers;
}

async function time(work: Work): Promise<Timing> {
  const seconds: number[] = [];
  for (;;) {
    const start = now();
    const answer = await work();
    seconds.push(now() - start);
    if (sum(seconds) >= SECONDS || seconds.length === 1000)
      return { seconds: Math.min(...seconds), answer: await answer() };
  }
}

async function timePython(
  python: string | undefined,
  { folder }: Table,
  names: readonly string[],
  env = {},
): Promise<(Timing & { name: string; peer: string })[]> {
  if (!python || names.length === 0) return [];
  const { output } = await runPeer(python, ["features.py", folder, String(SECONDS), ...names], env);
  return Promise.all(
    output
      .trim()
      .split("\n")
      .map(async (line) => {
        const { name, peer, seconds } = JSON.parse(line);
        const { buffer } = new Uint8Array(await readFile(join(folder, `${name}.${peer}.answer`)));
        return { name, peer, seconds, answer: new Float64Array(buffer) };
      }),
  );
}

/** Each case in this process, and then its peers, on one thread. */
export async function* timeApi({ python, intelex, wants }: Setup, table: Table): AsyncGenerator<Comparison> {
  const names = Object.keys(cases).filter(
    (name) =>
      wants(name, "API", table.name) &&
      table.training.rows <= (cases[name].library?.mostRows ?? Number.POSITIVE_INFINITY),
  );
  const ours: Timing[] = [];
  for (const name of names) ours.push(await time(await cases[name].prepare(table)));
  const peers = [
    ...(await timePython(
      python,
      table,
      names.filter((name) => !cases[name].library),
    )),
    ...(await timePython(
      intelex,
      table,
      names.filter((name) => name.startsWith("svm-")),
      { INTELEX: "1" },
    )),
  ];
  for (const [at, work] of names.entries()) {
    const { reach, agreement, library } = cases[work];
    const { peer, seconds, answer } = library
      ? { peer: library.name, ...(await time(await library.prepare(table))) }
      : maxBy(
          peers.filter(({ name }) => name === work),
          (each) => -each.seconds,
        );
    const agrees = agreement(ours[at].answer, answer, table);
    yield { work, through: "API", table: table.name, peer, theirs: seconds, ours: ours[at].seconds, reach, agrees };
  }
}
