import { knn, logisticRegression, naiveBayes } from "@pdmbench/classifier-classic";
import { mlSvm } from "@pdmbench/classifier-ml-svm";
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
import { networkKind } from "@pdmbench/onnx";
import { smote } from "@pdmbench/preprocessing";
import { npmSmote } from "@pdmbench/resampler-npm-smote";
import type { Registry } from "@pdmbench/study";
import { optimizers } from "./optimizers.js";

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
    mlSvm,
  ],
  optimizers,
  resamplers: [smote, npmSmote],
};

/** What opens the model file of an imported network, which no classifier here can train. */
export const importedNetwork: Pick<Classifier, "name" | "load"> = { name: "onnx", load: networkKind.load };

/** What a user of these classifiers should be told. */
export function notices(classifiers: readonly Classifier[]): string[] {
  return xgboost.notice && classifiers.includes(xgboost.classifier) ? [`Note: ${xgboost.notice}`] : [];
}
