import { knn, logisticRegression, naiveBayes } from "@pdmbench/classifier-classic";
import { cnn, gru, lstm, mlp } from "@pdmbench/classifier-neural";
import { svm } from "@pdmbench/classifier-svm";
import {
  builtInXgboost,
  catboost,
  decisionTree,
  gradientBoosting,
  lightgbm,
  randomForest,
} from "@pdmbench/classifier-trees";
import { loadXgboost } from "@pdmbench/classifier-xgboost";
import { type Classifier, messageOf } from "@pdmbench/core";
import { bayes } from "@pdmbench/optimizer-bayes";
import { grid, randomSearch } from "@pdmbench/optimizer-grid";
import { gwo } from "@pdmbench/optimizer-gwo";
import { smote } from "@pdmbench/preprocessing";
import type { Registry } from "@pdmbench/study";

function chooseXgboost(): { classifier: Classifier; notice?: string } {
  try {
    return { classifier: loadXgboost() };
  } catch (error) {
    return { classifier: builtInXgboost, notice: `xgboost runs on the built-in tree engine here. ${messageOf(error)}` };
  }
}

const xgboost = chooseXgboost();

export const registry: Registry = {
  classifiers: [
    logisticRegression,
    decisionTree,
    randomForest,
    svm,
    knn,
    naiveBayes,
    xgboost.classifier,
    lightgbm,
    catboost,
    gradientBoosting,
    mlp,
    gru,
    lstm,
    cnn,
  ],
  optimizers: [grid, randomSearch, gwo, bayes],
  resamplers: [smote],
};

/** What a user of these classifiers should be told. */
export function notices(classifiers: readonly Classifier[]): string[] {
  return xgboost.notice && classifiers.includes(xgboost.classifier) ? [`Note: ${xgboost.notice}`] : [];
}
