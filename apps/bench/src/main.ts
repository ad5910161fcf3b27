#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, Option } from "commander";
// Each command loads its code only when it runs, so that --help answers at once.
import { namedFile, names, positive, repeated, whole } from "./arguments.js";
import { labellingOptions, readingOptions } from "./column-options.js";
import { exitOnSignals } from "./stopping.js";

const plugin = new Option("--plugin <package|file>", "adds its optimizers, classifiers and resamplers").argParser(
  repeated,
);

const program = new Command("pdmbench")
  .description(
    "Predictive-maintenance benchmarks on NASA's C-MAPSS turbofan data: will this engine fail within 30 cycles?",
  )
  .version(createRequire(import.meta.url)("../package.json").version)
  .configureOutput({
    outputError: (text, write) =>
      write(
        `${text
          .trim()
          .replace(/\n/g, " ")
          .replace(/(rediss?:\/\/)\S*@/g, "$1")}\n`,
      ),
  });

const horizon = new Option(
  "--horizon <n>",
  "a cycle is a failure when at most n cycles remain (default: the suite's, or 30)",
).argParser(whole(0, 1e9));

const workers = new Option(
  "--workers <n>",
  "child processes (default: one for each core that the CPU and memory limits allow)",
).argParser(whole(1, 256));

const bench: Command = program
  .command("bench")
  .description("run a suite: tune, score and compare its models")
  .requiredOption("--suite <name|file>", "a built-in suite such as all13, or your own .json or .ts file")
  .option("--dataset <names>", "FD001 to FD004, all, or simulated (default: the suite's)", names)
  .option("--data <folder|zip>", "NASA's files (default: CMAPSS_DIR, or else downloaded once)")
  .option("--models <names>", "only these: the suite's models, or other classifiers with their defaults", names)
  .option("--variants <names>", "only these of the suite's variants", names)
  .option("--optimizer <names>", "search each model's wider space with these, in place of the suite's search", names)
  .option("--budget <n>", "the most candidates that a search may try (default with --optimizer: 30)", whole(1, 100_000))
  .addOption(plugin)
  .option("--onnx <name=file>", "ranks a network that was trained elsewhere beside the others", namedFile)
  .option("--predictions <name=file>", "ranks any model from its CSV of unit,cycle,score on the test rows", namedFile)
  .option("--folds <file>", "a CSV of unit,fold to use in place of the seed's folds")
  .option("--seed <n>", "fixes the folds and every other draw (default: the suite's)", whole(0, 2 ** 32 - 1))
  .option("--runs <n>", "how many seeds, counting up from --seed", whole(1, 1000))
  .addOption(horizon)
  .option("--cost-miss <cost>", "of a failure that is not warned in time; sets a blend's threshold", positive)
  .option("--cost-alarm <cost>", "of a false alarm", positive)
  .option("--quick", "every model and output, on fewer engines and with the smallest searches")
  .option("--no-test", "leave the test engines unread, while developing a model")
  .option("--no-explain", "leave out the SHAP explanations")
  .option("--dry-run", "check the input and print the plan, without training or writing results")
  .addOption(workers)
  .addOption(
    new Option("--queue <url>", "runs the tasks on the workers of this Redis or Valkey server").conflicts("workers"),
  )
  .option("--out <folder>", "where the results go (default: runs/<suite>-<hash>)")
  .addHelpText(
    "after",
    `
Examples:
  pdmbench bench --suite all13 --dataset simulated --quick
  pdmbench bench --suite all13
  pdmbench bench --suite frontier --train fleet.csv --event failed
  pdmbench bench --suite all13 --dataset FD002,FD004 --models svm,lightgbm --runs 3
  pdmbench bench --suite all13 --models svm --optimizer gwo,bayes --budget 60
  pdmbench bench --suite nlgwo --models svm --variants gaussian-20x35 --runs 1`,
  )
  // commander stores --no-test and --test under one name, so each is noted under another.
  .on("option:test", (file) => bench.setOptionValue("testFile", file))
  .on("option:no-test", () => bench.setOptionValue("withoutTest", true))
  .action(async (options) => (await import("./bench.js")).bench(options));

bench
  .optionsGroup("Your own data (CSV, TSV, white-space text or xlsx):")
  .addOption(new Option("--train <file>", "the engines to learn from").conflicts(["dataset", "data"]))
  .addOption(new Option("--test <file>", "the engines to score (default: a fifth of the training engines)"))
  .option("--rul <file>", "each test engine's RUL on its last row");
for (const option of [...readingOptions(), ...labellingOptions()]) bench.addOption(option);

const predict = program
  .command("predict")
  .description("rank a fleet's engines by their risk at their latest cycle")
  .argument("<model>", "a .pdm file from a run's models folder")
  .argument("<file>", "the engines' histories")
  .addOption(new Option("--format <format>", "how to print it").choices(["table", "csv", "json"]).default("table"))
  .option("--all-cycles", "score every row")
  .option("--explain", "name the three sensors that drive each alarm")
  .addOption(plugin)
  .action(async (model, file, options) => (await import("./predict-command.js")).predictCommand(model, file, options));
for (const option of readingOptions()) predict.addOption(option);

program
  .command("worker")
  .description("serve a queue's tasks on this machine, until stopped")
  .requiredOption("--queue <url>", "such as redis://host:6379, or rediss:// for TLS")
  .addOption(workers)
  .addOption(plugin)
  .action(async (options) => (await import("./serve.js")).serve(options));

program
  .command("report")
  .description("write a run's report.html again, with its tables and charts, from the folder alone")
  .argument("<run>", "the run's folder")
  .action(async (run) => console.log(await (await import("@pdmbench/report")).writeReport(run)));

program
  .command("leaderboard")
  .description("rank runs beside the published figures, like for like, as HTML, Markdown, CSV and JSON")
  .argument("[runs...]", "run folders (default: the results that come with pdmbench)")
  .option("--study <file>", "adds a publication's figures from a JSON file", repeated)
  .option("--out <folder>", "where the four files go", "runs/leaderboard")
  .action(async (runs, options) => (await import("./leaderboard.js")).leaderboard(runs, options));

program
  .command("list")
  .description("show the suites, datasets, classifiers, optimizers and resamplers")
  .addOption(plugin)
  .action(async (options) => (await import("./list.js")).list(options));

const data = program.command("data").description("fetch NASA's data, or look at your own");

const inspect = data
  .command("inspect")
  .description("show how a file is read: its engines, lifetimes, columns and regimes")
  .argument("<file>")
  .addOption(horizon)
  .action(async (file, options) => (await import("./inspect.js")).inspect(file, options));
for (const option of [...readingOptions(), ...labellingOptions()]) inspect.addOption(option);

data
  .command("fetch")
  .description("download NASA's files into the cache, and print its folder")
  .action(async () => (await import("./datasets.js")).fetchData());

exitOnSignals();
// A reader such as `head` may leave early.
process.stdout.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof Error && (error.name === "InputError" || "syscall" in error);
  console.error(isExpected ? `error: ${error.message}` : error);
  if ((error as NodeJS.ErrnoException).code === "ENOSPC")
    console.error("The disk is full. Make room and run the same command: it goes on where it stopped.");
  process.exitCode = 1;
}
