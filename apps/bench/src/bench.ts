import { existsSync } from "node:fs";
import { join } from "node:path";
import { terminalReport, writeReport } from "@pdmbench/report";
import { pathName } from "@pdmbench/run-folder";
import {
  type Code,
  checkFolder,
  classifiersOf,
  defaultWorkers,
  type Plan,
  runStudy,
  type StartExecutor,
} from "@pdmbench/study";
import { optimizerCode, taskCode } from "./code.js";
import { makePlan, type StudyOptions } from "./make-plan.js";
import { armsTable, countFits, overview, unusedPlugins } from "./overview.js";
import { loadPlugins } from "./plugins.js";
import { duration, ProgressLine } from "./progress.js";
import { notices } from "./registry.js";
import { onStop } from "./stopping.js";
import { packageVersions } from "./versions.js";
import { localWorkers } from "./workers.js";

interface BenchOptions extends StudyOptions {
  readonly plugin?: readonly string[];
  readonly explain?: boolean;
  readonly dryRun?: boolean;
  readonly workers?: number;
  readonly queue?: string;
  readonly out?: string;
}

export async function bench(options: BenchOptions): Promise<void> {
  const { registry, plugins } = await loadPlugins(options.plugin);
  const plan = await makePlan(options, registry);
  const folder = options.out || defaultFolder(plan, options.budget);
  await checkFolder(folder, plan);
  const { queue, workers = Math.min(defaultWorkers(plan), countFits(plan) || 1) } = options;
  const heading = overview(plan, queue === undefined ? workers : undefined);
  const notes = [...notices(plan.arms.flatMap(classifiersOf)), ...unusedPlugins(plugins, plan)];
  if (options.dryRun)
    return console.log([heading, armsTable(plan), ...notes, `The results would go to ${folder}`].join("\n\n"));

  console.error(heading);
  const code = taskCode(registry, plugins);
  const line = new ProgressLine();
  const page = join(folder, "report.html");
  const { failures } = await runStudy(plan, folder, {
    executor: queue === undefined ? localWorkers(workers, plugins) : remoteWorkers(queue, code),
    code: { ...code, ...(await optimizerCode(registry, plugins)) },
    explain: options.explain,
    // The queue's address may hold a password, and changes no result.
    command: process.argv.slice(2).filter((word, at, all) => !/^--queue(=|$)/.test(word) && all[at - 1] !== "--queue"),
    versions: {
      ...packageVersions(),
      ...Object.fromEntries(plugins.map(({ source, digest }) => [`plug-in ${source}`, digest])),
    },
    onProgress: ({ share, armsDone, arms }) =>
      line.update(share, armsDone < arms ? `${armsDone} of ${arms} arms done` : "explaining"),
    async onFinished() {
      line.stop();
      const report = await terminalReport(folder);
      if (!report) return;
      if (!existsSync(page)) await writeReport(folder);
      const ending = `Took ${duration(process.uptime())}. The results are in ${folder}, and the report is ${page}`;
      console.log(`\n${[report, ...notes, ending].join("\n\n")}`);
    },
  }).finally(() => line.stop());
  for (const failure of failures) console.error(`error: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}

function defaultFolder({ suite, study, datasets }: Plan, budget: number | undefined): string {
  // A user's file changes under its name, and each version of it is a study of its own.
  const own = datasets
    .filter(({ origin }) => origin === "own")
    .map(({ train, test }) => train.sha256.slice(0, 6) + (test?.sha256.slice(0, 6) ?? ""));
  return join("runs", [pathName(suite.name), study, ...own, ...(budget ? [`budget${budget}`] : [])].join("-"));
}

function remoteWorkers(address: string, code: Code): StartExecutor {
  return async (store) => {
    const executor = await (await import("@pdmbench/queue")).queueExecutor(address, { code, say: console.error })(
      store,
    );
    onStop(executor.close);
    return executor;
  };
}
