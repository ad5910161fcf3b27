import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Classifier,
  columnMoments,
  decodeState,
  findByName,
  fit,
  type Matrix,
  type Model,
  mean,
  Random,
  range,
  selectExamples,
  selectRows,
  sum,
} from "@pdmbench/core";
import { readNumbers, readReadings, readTextFile } from "@pdmbench/data";
import { explain } from "@pdmbench/explain";
import { classificationMetric, classificationMetrics, weightedMetrics } from "@pdmbench/metrics";
import { smote } from "@pdmbench/preprocessing";
import { joinColumns } from "@pdmbench/run-folder";
import { friedman, wilcoxon } from "@pdmbench/stats";
import { registry } from "pdmbench";
import type { Table } from "./tables.js";

type Numbers = ArrayLike<number>;

/** How far two answers lie apart, and how far they may. */
interface Agreement {
  readonly allowed: number;
  gap(ours: Numbers, theirs: Numbers, table: Table): number;
}

/** The work to time, which returns what makes its answer. `benchmarks/peers/features.py` has a case of each name. */
export interface Case {
  readonly reach: number;
  readonly agreement: Agreement;
  prepare(table: Table): Promise<() => Promise<() => Numbers | Promise<Numbers>>>;
}

const gaps = (ours: Numbers, theirs: Numbers): Float64Array =>
  Float64Array.from(ours, (value, at) => Math.abs(value - theirs[at]));
const everyValue = (allowed: number): Agreement => ({
  allowed,
  gap: (ours, theirs) => gaps(ours, theirs).reduce((a, b) => Math.max(a, b)),
});
const onAverage = (allowed: number): Agreement => ({ allowed, gap: (ours, theirs) => mean(gaps(ours, theirs)) });
/** For models whose draws differ: the gap between their ROC-AUCs. */
const asGood = (allowed: number): Agreement => ({
  allowed,
  gap(ours, theirs, { held: { target } }) {
    const [a, b] = [ours, theirs].map((score) =>
      classificationMetric({ label: target, score, predicted: target }, "roc_auc"),
    );
    return Math.abs(a - b);
  },
});
/** For explanations of such models: the gap between their mean sizes, as a share. */
const asLarge = (allowed: number): Agreement => ({
  allowed,
  gap: (ours, theirs) =>
    Math.abs(sum(Float64Array.from(ours, Math.abs)) / sum(Float64Array.from(theirs, Math.abs)) - 1),
});

const named = (name: string): Classifier => findByName("classifier", name, registry.classifiers);
const spaced = (rows: Matrix, count: number): Matrix =>
  selectRows(
    rows,
    range(count).map((at) => at * Math.max(1, Math.floor(rows.rows / count))),
  );

const fitting = (name: string, params: object, reach: number, agreement: Agreement): Case => ({
  reach,
  agreement,
  prepare:
    async ({ training, held }) =>
    async () => {
      // A copy, so that no fit finds the bins of the last.
      const model = await fit(named(name), { ...training }, params);
      return () => model.score(held);
    },
});

const scoring = (name: string, candidates: object[], agreement: Agreement): Case => ({
  reach: candidates.length > 1 ? 2 : 1,
  agreement,
  prepare:
    async ({ training, held }) =>
    async () => {
      const classifier = named(name);
      const all = candidates.map((params) => classifier.params.parse(params));
      const scores = (await classifier.scoreMany?.(training, held, all, new Random(0))) ?? [];
      for (const params of all.slice(scores.length))
        scores.push(await (await classifier.fit(training, params, new Random(0))).score(held));
      return () => joinColumns(scores);
    },
});

const explaining = (train: (table: Table) => Promise<Model>, rows: number, agreement: Agreement): Case => ({
  reach: 2,
  agreement,
  async prepare(table) {
    const [model, explained, background] = [
      await train(table),
      selectRows(spaced(table.held, 200), range(rows)),
      spaced(table.training, 50),
    ];
    return async () => {
      const { values } = await explain(model, explained, background);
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

const columnSums = (matrix: Matrix): Float64Array => columnMoments(matrix).mean.map((value) => value * matrix.rows);
const scored = ({ held, risk }: Table): Parameters<typeof classificationMetrics>[0] => ({
  label: held.target,
  score: risk,
  predicted: risk.map((value) => +(value > 0.5)),
});
const sequence = { window: 30, epochs: 2 };

export const cases: Readonly<Record<string, Case>> = {
  "svm-fit": fitting("svm", { C: 10, gamma: 0.1 }, 2, everyValue(0.02)),
  "svm-predict": {
    reach: 2,
    agreement: everyValue(0.02),
    async prepare({ training, held }) {
      const model = await fit(named("svm"), training, { C: 10, gamma: 0.1 });
      return () => model.score(held).then((scores) => () => scores);
    },
  },
  "boosted-trees": fitting("lightgbm", {}, 1, asGood(0.02)),
  "oblivious-trees": fitting("catboost", { rounds: 100, rate: 0.1 }, 1, asGood(0.02)),
  "decision-tree": fitting("decision-tree", { depth: 8, minLeaf: 20 }, 3, asGood(0.03)),
  "random-forest": fitting("random-forest", { depth: 16 }, 3, asGood(0.02)),
  gru: fitting("gru", sequence, 1.5, asGood(0.05)),
  lstm: fitting("lstm", sequence, 1.5, asGood(0.05)),
  cnn: fitting("cnn", { ...sequence, filters: 64 }, 1.5, asGood(0.05)),
  mlp: fitting(
    "mlp",
    { hidden: [128, 64], alpha: 0, rate: 3e-3, decay: "cosine", batch: 128, epochs: 10 },
    1.5,
    asGood(0.05),
  ),
  knn: scoring("knn", [{ k: 5 }], onAverage(1e-4)),
  "knn-grid": scoring(
    "knn",
    [5, 15, 31, 63].map((k) => ({ k })),
    onAverage(1e-4),
  ),
  smote: plain(
    1,
    everyValue(0.02),
    ({ training }) => columnMoments(smote.resample(training, { k: 5, ratio: 1 }, new Random(0))).mean,
  ),
  "logistic-regression": scoring("logistic-regression", [{ C: 1 }], onAverage(0.01)),
  "logistic-regression-grid": scoring(
    "logistic-regression",
    [0.1, 1, 10, 100].map((C) => ({ C })),
    onAverage(0.01),
  ),
  "naive-bayes": scoring("naive-bayes", [{}], everyValue(1e-6)),
  "naive-bayes-grid": scoring(
    "naive-bayes",
    [1e-9, 1e-3].map((varianceSmoothing) => ({ varianceSmoothing })),
    everyValue(1e-6),
  ),
  "read-text": plain(0.5, everyValue(0.01), async ({ folder, training }) => {
    const { name, bytes } = await readTextFile(join(folder, "table.txt"));
    return columnSums(
      readNumbers(
        name,
        bytes,
        Array.from({ length: training.columns + 2 }, (_, at) => `c${at}`),
      ),
    ).subarray(2);
  }),
  "read-csv": plain(0.5, everyValue(0.01), async ({ folder }) =>
    columnSums(await readReadings(await readTextFile(join(folder, "table.csv")))),
  ),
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
    10,
    onAverage(0.01),
  ),
  "shap-knn": explaining(({ training }) => fit(named("knn"), training, { k: 63 }), 10, onAverage(0.01)),
};
