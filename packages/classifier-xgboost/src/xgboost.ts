import {
  type Classifier,
  dot,
  type Examples,
  modelKind,
  rowWeights,
  scoreNested,
  sum,
  type XgboostParams,
  xgboostParams,
} from "@pdmbench/core";
import { type Handle, openLibrary } from "./library.js";
import { structureOf } from "./trees.js";

/** XGBoost's `hist` method on one thread. Throws an `InputError` that says how to get the library if it cannot load. */
export function loadXgboost(): Classifier<XgboostParams> {
  const library = openLibrary();

  const withTrained = <Result>(
    training: Examples,
    chosen: XgboostParams,
    work: (booster: Handle) => Result,
  ): Result => {
    const weight = rowWeights(training.target, chosen.classWeight);
    const fields: Record<string, Float64Array> = {
      label: training.target,
      ...(chosen.classWeight !== 1 && { weight }),
    };
    return library.withMatrix(training, fields, (matrix) =>
      library.withBooster([matrix], (booster) => {
        library.set(booster, {
          nthread: 1,
          objective: "binary:logistic",
          tree_method: "hist",
          eta: chosen.rate,
          max_depth: chosen.depth,
          min_child_weight: chosen.minChildWeight,
          lambda: chosen.lambda,
          // Version 1.7 would start from 0.5. Current ones start from the share of failures.
          base_score: dot(weight, training.target) / sum(weight),
        });
        for (let round = 0; round < chosen.rounds; round++) library.update(booster, round, matrix);
        return work(booster);
      }),
    );
  };

  const withLoaded = <Result>(saved: Uint8Array, work: (booster: Handle) => Result): Result =>
    library.withBooster([], (booster) => {
      library.load(booster, saved);
      library.set(booster, { nthread: 1 });
      return work(booster);
    });

  const kind = modelKind<{ columns: number; booster: Uint8Array }>(
    "libxgboost",
    (state, inputs) =>
      withLoaded(state.booster, (booster) =>
        library.withMatrix(inputs, {}, (matrix) => library.predict(booster, matrix, 0)),
      ),
    (state) => ({
      structure: () =>
        structureOf(new TextDecoder().decode(withLoaded(state.booster, (booster) => library.save(booster, "json")))),
    }),
  );

  return {
    name: "xgboost",
    implementation: `libxgboost ${library.version}`,
    scale: "probability",
    space: {
      rounds: { low: 50, high: 500, log: true, integer: true },
      rate: { low: 0.01, high: 0.3, log: true },
      depth: { low: 2, high: 8, integer: true },
    },
    params: xgboostParams,
    fit: async (training, chosen) =>
      kind.create({ columns: training.columns, booster: withTrained(training, chosen, library.save) }),
    scoreMany: async (training, held, candidates) =>
      library.withMatrix(held, {}, (matrix) =>
        scoreNested(candidates, "rounds", (longest, rounds) =>
          withTrained(training, longest, (booster) => rounds.map((count) => library.predict(booster, matrix, count))),
        ),
      ),
    load: kind.load,
    cost: ({ rows, columns }, { rounds }) => 2.5e-9 * rows * columns * rounds,
  };
}
