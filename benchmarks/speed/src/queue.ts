import { spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digestOf } from "@pdmbench/core";
import { queueExecutor, serveQueue } from "@pdmbench/queue";
import { type Executor, scheduler } from "@pdmbench/study";
import { program } from "commander";
import { bench, command, machine } from "./processes.js";

const WORKERS = 64;
const TASKS = 64 * 60;
const TASK_SECONDS = 0.25;

const { queue, out } = program
  .name("pnpm speed:queue")
  .description("Measures how busy 64 workers stay on tasks that only wait, and two real workers beside the local pool.")
  .requiredOption("--queue <url>", "a Redis or Valkey server on this machine")
  .option("--out <folder>", "where the runs go", "runs/speed/queue")
  .parse()
  .opts();

console.log(machine());
const options = { code: { pdmbench: "waiting" }, say: console.error };
const waiting = {
  workers: 1,
  run: async () => sleep(1000 * TASK_SECONDS, { output: [], seconds: TASK_SECONDS }),
  close: async () => {},
};
const workers = await Promise.all(
  Array.from({ length: WORKERS }, () => serveQueue(queue, { ...options, executor: () => waiting as Executor })),
);
const rows = new Uint8Array(1);
const executor = await queueExecutor(queue, options)(async () => rows);
const { under, stop } = scheduler(executor);
const submit = under(new AbortController().signal);
const start = performance.now();
await Promise.all(
  Array.from({ length: TASKS }, () =>
    submit({ kind: "score", input: { data: digestOf(rows), modelFile: rows } }, 1, 0),
  ),
);
const busy = (TASKS * TASK_SECONDS) / WORKERS / ((performance.now() - start) / 1000);
stop();
await Promise.all([executor, ...workers].map((party) => party.close()));
console.log(`${WORKERS} workers, ${TASKS} tasks of ${TASK_SECONDS} s: ${(100 * busy).toFixed(1)}% busy`);

const study = { suite: "all13", "no-explain": true } as const;
const local = await bench({ ...study, workers: "2", out: join(out, "local") });
const remote = [1, 2].map(() => spawn(process.execPath, [command, "worker", "--queue", queue, "--workers", "1"]));
await sleep(3000);
const queued = await bench({ ...study, queue, out: join(out, "queued") }).finally(() => {
  for (const worker of remote) worker.kill();
});
console.log(
  `all13 on FD001: local pool ${local.seconds.toFixed(1)} s, two workers ${queued.seconds.toFixed(1)} s, ${(queued.seconds / local.seconds).toFixed(2)}x the time`,
);
