import { fit, Random, toArrays, toExamples, toInputs } from "@pdmbench/core";
import { label, simulateDataset } from "@pdmbench/data";
import { classificationMetrics } from "@pdmbench/metrics";
import { applyScaling, fitScaling } from "@pdmbench/preprocessing";
import { classifierChecks } from "@pdmbench/testkit";
import { describe, expect, it } from "vitest";
import { registry } from "../apps/bench/dist/registry.js";
import { builtInXgboost } from "../packages/classifier-trees/dist/index.js";

const { train, test } = simulateDataset({ engines: 8, regimes: 1 });
const scaling = fitScaling("z-score", train);
const [everyRow, held] = [train, test].map((fleet) => applyScaling(scaling, label(fleet, 60)));
const fifth = (list) => list.filter((_, row) => row % 5 === 0);
const fewRows = toExamples(fifth(toArrays(everyRow)), fifth([...everyRow.target]));

const boosted = [
  { rounds: 20, depth: 3 },
  { rounds: 5, depth: 3 },
  { rounds: 20, depth: 5, rate: 0.2 },
];
const recurrent = [{ window: 5, hidden: 8, epochs: 6, rate: 0.01 }];
const candidates = {
  "decision-tree": [{ depth: 4 }, { depth: null }, { depth: 2, minLeaf: 9 }],
  "random-forest": [
    { trees: 20, depth: 3 },
    { trees: 20, depth: 9 },
    { trees: 7, depth: 3, minLeaf: 5 },
  ],
  "ml-svm": [{ C: 0.03, gamma: 0.02 }],
  knn: [{ k: 15 }, { k: 1 }, { k: 40 }],
  xgboost: boosted,
  lightgbm: boosted,
  catboost: boosted,
  "gradient-boosting": boosted.map((params) => ({ ...params, subsample: 0.7 })),
  cnn: [{ window: 5, filters: 8, epochs: 6, rate: 0.01 }],
  gru: recurrent,
  lstm: recurrent,
};

describe.each([...new Set([...registry.classifiers, builtInXgboost])])("$name ($implementation)", (classifier) => {
  const all = (candidates[classifier.name] ?? [{}]).map((params) => classifier.params.parse(params));
  const [params] = all;
  const training = classifier.name === "ml-svm" ? fewRows : everyRow;

  it.each(Object.entries(classifierChecks(classifier, { candidates: all })))("%s", (_, check) => check());

  it("learns the simulated wear, stores the same bytes each time, and refuses rows of another width", async () => {
    const [first, second] = [await fit(classifier, training, params), await fit(classifier, training, params)];
    const score = await first.score(held);
    expect(classificationMetrics({ label: held.target, score, predicted: held.target }).roc_auc).toBeGreaterThan(0.85);
    expect(second.save()).toEqual(first.save());
    await expect(first.score(toInputs([[1, 2]]))).rejects.toThrow("2 columns, but the training rows had 24");
  });

  it("gives finite scores where no column varies", async () => {
    const blank = toExamples(
      new Array(40).fill([1, 2]),
      Array.from({ length: 40 }, (_, row) => row % 2),
    );
    expect((await (await fit(classifier, blank, params)).score(blank)).every(Number.isFinite)).toBe(true);
  });

  if (classifier.scoreMany) {
    it("scores many candidates exactly as separate fits do", async () => {
      const separate = [];
      for (const chosen of all) separate.push(await (await fit(classifier, training, chosen, 7)).score(held));
      expect(await classifier.scoreMany(training, held, all, new Random(7))).toEqual(separate);
    });
  }
});
