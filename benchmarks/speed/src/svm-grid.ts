import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bulkValues, decisionValues, solve } from "@pdmbench/classifier-svm";
import { alignColumns, type Examples, indicesWhere, Random, selectExamples } from "@pdmbench/core";
import { filterRows, label, loadNasa, selectColumns } from "@pdmbench/data";
import { applyScaling, fitScaling, stratifiedRowFolds, stratifiedRowSample } from "@pdmbench/preprocessing";
import { nlgwo } from "@pdmbench/suites";
import { program } from "commander";
import { machine, runPeer } from "./processes.js";

const options = program
  .name("pnpm speed:svm")
  .description("Checks the SVM's solutions and times against LIBSVM's over nlgwo's whole space, on one of its folds.")
  .requiredOption("--python <program>", "the Python of an environment made from benchmarks/peers/environment.yml")
  .parse()
  .opts();

const fleet = selectColumns((await loadNasa("FD001")).train, nlgwo.nasaInputs ?? []);
const heldOut = stratifiedRowSample(label(fleet, 30).target, 0.2, new Random(42, "holdout"));
const kept = label(
  filterRows(fleet, (row) => !heldOut.has(row)),
  30,
);
const foldOf = stratifiedRowFolds(kept.target, 3, new Random(42, "folds"));
const sides = [false, true].map((isHeld) =>
  selectExamples(
    kept,
    indicesWhere(kept.rows, (row) => (foldOf[row] === 1) === isHeld),
  ),
);
const [training, held]: Examples[] = sides.map((side) => applyScaling(fitScaling("z-score", sides[0]), side));

const grid = [0.1, 1, 10, 100, 1000].flatMap((C) => [1e-4, 1e-3, 1e-2, 0.1, 1, 10].map((gamma) => ({ C, gamma })));
const points = [];
for (const { C, gamma } of grid) {
  const start = performance.now();
  const bound = training.target.map((target) => C * (2 * target - 1));
  const { beta, machine: solved } = await solve(training, bound, gamma);
  const predicted = Array.from(await bulkValues(solved, held), (margin) => Number(margin > 0));
  const seconds = (performance.now() - start) / 1000;
  // From margins computed afresh: a row below its bound must be outside the margin, and a support vector inside it.
  const violation = decisionValues(solved, training).reduce((worst, value, row) => {
    const excess = value * Math.sign(bound[row]) - 1;
    return Math.max(worst, beta[row] === bound[row] ? 0 : -excess, beta[row] === 0 ? 0 : excess);
  }, 0);
  points.push({ C, gamma, seconds, violation, support: solved.rows, beta: [...beta], predicted });
}

const folder = await mkdtemp(join(tmpdir(), "pdmbench-svm-"));
const problem = join(folder, "problem.json");
await writeFile(
  problem,
  JSON.stringify({
    columns: training.columns,
    training: [...training.values],
    held: [...held.values],
    labels: [...training.target],
    points,
  }),
);
const { output } = await runPeer(options.python, ["svm_grid.py", problem]).finally(() =>
  rm(folder, { recursive: true }),
);
const theirs: { seconds: number; gap: number; agreement: number }[] = JSON.parse(output);

const rows = points.map(({ C, gamma, seconds, violation, support }, at) => {
  const { gap, agreement, seconds: other } = theirs[at];
  const passes = violation <= 1e-3 && Math.abs(gap) <= 1e-4 && agreement >= 0.998 && seconds < other;
  if (!passes) process.exitCode = 1;
  const exactness = [violation.toExponential(1), gap.toExponential(1), `${(100 * agreement).toFixed(2)}%`];
  return [
    ...[C, gamma, support].map(String),
    ...exactness,
    other.toFixed(2),
    seconds.toFixed(3),
    `${(other / seconds).toFixed(1)}x`,
    passes ? "yes" : "NO",
  ];
});
const header = [
  "C",
  "gamma",
  "Support",
  "KKT",
  "Dual gap",
  "Agreement",
  "sklearn (s)",
  "pdmbench (s)",
  "Ratio",
  "Passes",
];
console.log(`One fit on ${training.rows} rows and its prediction of ${held.rows}, on one thread: ${machine()}\n`);
console.log(alignColumns([header, ...rows], "rrrrrrrrr"));
