import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Classifier,
  columnMeans,
  decodeState,
  findByName,
  fit,
  type Matrix,
  type Model,
  Random,
  range,
  selectExamples,
  selectRows,
} from "@pdmbench/core";
import { readNumbers, readReadings, readTextFile } from "@pdmbench/data";
import { explain } from "@pdmbench/explain";
import { classificationMetrics, weightedMetrics } from "@pdmbench/metrics";
import { joinColumns } from "@pdmbench/run-folder";
import { friedman, wilcoxon } from "@pdmbench/stats";
import { registry } from "pdmbench";
import { type Agreement, asGood, asLarge, everyValue, type Numbers, onAverage } from "./agreement.js";
import { models, type TimedModel } from "./models.js";
import type { Table } from "./tables.js";

/** It returns what makes its answer, which is not timed. */
export type Work = () => Promise<() => Numbers | Promise<Numbers>>;

type Prepare = (table: Table) => Promise<Work>;

/** Work to time through the API. Its peers are those of its name in `benchmarks/peers/features.py`, or an npm library. */
interface Case {
  readonly reach: number;
  readonly agreement: Agreement;
  readonly prepare: Prepare;
  readonly library?: { readonly name: string; readonly mostRows?: number; readonly prepare: Prepare };
}

const PERMUTED_ROWS = 2;

const named = (name: string): Classifier => findByName("classifier", name, registry.classifiers);
const spaced = (rows: Matrix, count: number): Matrix =>
  selectRows(
    rows,
    range(count).map((at) => at * Math.max(1, Math.floor(rows.rows / count))),
  );

const modelling =
  ({ classifier: name, params, grid }: Omit<TimedModel, "reach" | "agreement">): Prepare =>
  async ({ training, held }) =>
  async () => {
    const classifier = named(name);
    if (grid) {
      const candidates = grid[1].map((value) => classifier.params.parse({ [grid[0]]: value }));
      const scores = await classifier.scoreMany?.(training, held, candidates, new Random(0));
      return () => joinColumns(scores ?? []);
    }
    // A copy, so that no fit finds the bins of the last.
    const model = await fit(classifier, { ...training }, params?.(training.rows));
    return () => model.score(held);
  };

/** The answer of work that makes a table is its columns' means. */
const tabling =
  (work: (table: Table) => Matrix | Promise<Matrix>, first = 0): Prepare =>
  async (table) =>
  async () => {
    const rows = await work(table);
    return () => columnMeans(rows).subarray(first);
  };

const resampling = (name: string): Prepare =>
  tabling(({ training }) =>
    findByName("resampler", name, registry.resamplers).resample(training, { k: 5, ratio: 1 }, new Random(0)),
  );

async function readText({ folder, training }: Table): Promise<Matrix> {
  const { name, bytes } = await readTextFile(join(folder, "table.txt"));
  return readNumbers(
    name,
    bytes,
    Array.from({ length: training.columns + 2 }, (_, at) => `c${at}`),
  );
}

const explaining = (
  train: (table: Table) => Promise<Model>,
  rows: number,
  agreement: Agreement,
  permutations?: number,
): Case => ({
  reach: 2,
  agreement,
  async prepare(table) {
    const [model, explained, background] = [
      await train(table),
      selectRows(spaced(table.held, 200), range(rows)),
      spaced(table.training, 50),
    ];
    return async () => {
      const { values } = await explain(model, explained, background, { permutations });
      return () => values.values;
    };
  },
});

const plain = (reach: number, agreement: Agreement, work: (table: Table) => Numbers | Promise<Numbers>): Case => ({
  reach,
  agreement,
  prepare: async (table) => async () => {
    const answer = await work(table);
    return () => answer;
  },
});

const scored = ({ held, risk }: Table): Parameters<typeof classificationMetrics>[0] => ({
  label: held.target,
  score: risk,
  predicted: risk.map((value) => +(value > 0.5)),
});

export const cases: Readonly<Record<string, Case>> = {
  ...Object.fromEntries(Object.entries(models).map(([name, model]) => [name, { ...model, prepare: modelling(model) }])),
  "svm-predict": {
    reach: 2,
    agreement: everyValue(0.02),
    async prepare({ training, held }) {
      const model = await fit(named("svm"), training, { C: 10, gamma: 0.1 });
      return () => model.score(held).then((scores) => () => scores);
    },
  },
  smote: { reach: 1, agreement: everyValue(0.02), prepare: resampling("smote") },
  "ml-svm": {
    reach: 50,
    agreement: asGood(0.02),
    prepare: modelling(models["svm-fit"]),
    library: {
      name: "ml-svm",
      mostRows: named("ml-svm").mostRows,
      prepare: modelling({ ...models["svm-fit"], classifier: "ml-svm" }),
    },
  },
  "npm-smote": {
    reach: 50,
    agreement: everyValue(0.02),
    prepare: resampling("smote"),
    library: { name: "smote", prepare: resampling("npm-smote") },
  },
  "read-text": { reach: 0.5, agreement: everyValue(1e-7), prepare: tabling(readText, 2) },
  "read-csv": {
    reach: 0.5,
    agreement: everyValue(1e-7),
    prepare: tabling(async ({ folder }) => readReadings(await readTextFile(join(folder, "table.csv")))),
  },
  metrics: plain(2, everyValue(1e-9), (table) => {
    const all = classificationMetrics(scored(table));
    return [
      all.accuracy,
      all.precision,
      all.recall,
      all.f1,
      all.balanced_accuracy,
      all.mcc,
      all.kappa,
      all.roc_auc,
      all.average_precision,
    ];
  }),
  bootstrap: plain(2, everyValue(1e-9), (table) => {
    const engines = new Map(Array.from(new Set(table.held.unit), (unit, at) => [unit, at]));
    const metricsFor = weightedMetrics(
      scored(table),
      table.held.unit.map((unit) => engines.get(unit) ?? 0),
      engines.size,
    );
    return table.draws.map((draw) => metricsFor(draw).accuracy);
  }),
  "rank-tests": plain(2, everyValue(1e-9), ({ training: { values, columns } }) => {
    const arms = Array.from({ length: 13 }, (_, arm) =>
      Array.from({ length: 100 }, (_, row) => values[row * columns + arm] + Math.sin(100 * arm + row)),
    );
    return [friedman(arms).p, ...arms.flatMap((a, at) => arms.slice(at + 1).map((b) => wilcoxon(a, b).p))];
  }),
  "shap-xgboost": explaining(
    async ({ training, folder }) => {
      const model = await fit(named("xgboost"), training, { rounds: 100, rate: 0.05 });
      // shap explains the very same trees.
      await writeFile(
        join(folder, "booster.ubj"),
        decodeState<{ booster: Uint8Array }>("libxgboost", model.save()).booster,
      );
      return model;
    },
    200,
    everyValue(1e-4),
  ),
  "shap-forest": explaining(
    ({ training }) => fit(named("random-forest"), training, { trees: 50, depth: 12 }),
    200,
    asLarge(0.2),
  ),
  "shap-linear": explaining(({ training }) => fit(named("logistic-regression"), training), 200, everyValue(1e-4)),
  "shap-svm": explaining(
    ({ training }) =>
      fit(named("svm"), selectExamples(training, range(Math.min(training.rows, 20_000))), { gamma: 0.1 }),
    PERMUTED_ROWS,
    onAverage(0.01),
  ),
  // With ten permutations on FD004, shap differs from itself by more than is allowed here.
  "shap-knn": explaining(({ training }) => fit(named("knn"), training, { k: 63 }), PERMUTED_ROWS, onAverage(0.01), 50),
};
