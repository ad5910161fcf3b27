import { alignColumns, type Minimize, median, minimizer } from "@pdmbench/core";
import { minimize as bayes } from "@pdmbench/optimizer-bayes";
import { randomSearch } from "@pdmbench/optimizer-grid";
import { decays, minimize as gwo } from "@pdmbench/optimizer-gwo";
import { program } from "commander";
import { machine, runPeer } from "./processes.js";
import { branin, hartmann, rastrigin, rosenbrock, sphere, type TestFunction } from "./test-functions.js";

const options = program
  .name("pnpm speed:optimizers")
  .description(
    "Gives each optimizer's median regret on test functions, and the Bayesian search's beside scikit-optimize's.",
  )
  .option("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .option("--seeds <n>", "how many, from 0", "30")
  .parse()
  .opts();

const seeds = Number(options.seeds);

interface Result {
  readonly value: number;
  readonly seconds: number;
}

async function search<Options>(
  minimize: Minimize<Options>,
  { ranges, value }: TestFunction,
  budget: number,
  own: Partial<Options> = {},
): Promise<Result[]> {
  const results: Result[] = [];
  for (let seed = 0; seed < seeds; seed++) {
    const start = performance.now();
    const found = await minimize((point) => value(Object.values(point)), Object.fromEntries(ranges.entries()), {
      ...own,
      budget,
      seed,
    } as Partial<Options>);
    results.push({ value: found.value, seconds: (performance.now() - start) / 1000 });
  }
  return results;
}

const regretOf = (results: readonly Result[], { minimum }: TestFunction): number =>
  median(results.map(({ value }) => value - minimum));

const functions = [sphere, rastrigin, rosenbrock, branin];
const rows = [["Optimizer", "Budget", ...functions.map(({ name }) => name)]];
async function addRow<Options>(
  name: string,
  minimize: Minimize<Options>,
  budget: number,
  own: Partial<Options> = {},
): Promise<void> {
  const cells = [name, String(budget)];
  for (const problem of functions)
    cells.push(regretOf(await search(minimize, problem, budget, own), problem).toPrecision(3));
  rows.push(cells);
}
for (const budget of [50, 390]) {
  await addRow("random", minimizer(randomSearch), budget);
  for (const [name, decay] of Object.entries(decays)) await addRow(`gwo, ${name}`, gwo, budget, { decay });
  if (budget === 50) await addRow("bayes", bayes, budget);
}
console.log(`Median regret over ${seeds} seeds: ${machine()}\n\n${alignColumns(rows, "lrrrrr")}`);

if (options.python) {
  const { output } = await runPeer(options.python, ["gp_minimize.py", String(seeds), "50"]);
  const table = [["Function", "gp_minimize's regret", "bayes's regret", "gp_minimize (s)", "bayes (s)", "Ratio"]];
  for (const problem of [branin, hartmann]) {
    const both: Result[][] = [JSON.parse(output)[problem.name], await search(bayes, problem, 50)];
    const [theirs, ours] = both.map((results) => median(results.map(({ seconds }) => seconds)));
    table.push([
      problem.name,
      ...both.map((results) => regretOf(results, problem).toPrecision(3)),
      theirs.toFixed(2),
      ours.toFixed(3),
      `${(theirs / ours).toFixed(0)}x`,
    ]);
  }
  console.log(`\nAt 50 evaluations, with each side's defaults\n\n${alignColumns(table, "lrrrrr")}`);
}
