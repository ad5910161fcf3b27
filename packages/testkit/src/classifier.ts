import assert from "node:assert/strict";
import {
  type Classifier,
  coordinatesOf,
  type Examples,
  type Model,
  type Objective,
  Random,
  range,
  selectInputs,
  toInputs,
  validate,
} from "@pdmbench/core";
import { type Checks, runChecks } from "./checks.js";

const LIFE = 40;
const HORIZON = 12;
const SEED = 7;

export interface ClassifierCase<Params> {
  /** Parameters to check it with. Give several if it has `scoreMany`. By default, its own defaults. */
  readonly candidates?: readonly Partial<Params>[];
}

/** Engines that wear in two columns, beside one of noise and one that is constant. */
function wearingFleet(engines: number, objective: Objective, random: Random): Examples {
  const rows = range(engines * LIFE);
  const rul = Float64Array.from(rows, (row) => LIFE - 1 - (row % LIFE));
  const values = Array.from(rul, (left) => [
    Math.exp(-left / 15) + 0.08 * random.normal(),
    left / LIFE + 0.15 * random.normal(),
    random.uniform(),
    0,
  ]);
  const inputs = toInputs(
    values,
    rows.map((row) => Math.floor(row / LIFE)),
  );
  return { ...inputs, objective, target: objective === "rul" ? rul : rul.map((left) => +(left <= HORIZON)) };
}

/** What a study relies on in a classifier, for each objective that it can learn. */
export function classifierChecks<Params>(
  classifier: Classifier<Params>,
  { candidates = [{}] }: ClassifierCase<NoInfer<Params>> = {},
): Checks {
  const parsed = (): Params[] => candidates.map((params) => validate(classifier.params, params, classifier.name));

  const forEachObjective =
    (check: (training: Examples, held: Examples, fit: (params?: Params) => Promise<Model>) => Promise<void>) =>
    async (): Promise<void> => {
      for (const objective of classifier.objectives ?? ["failure"]) {
        const [training, held] = [6, 2].map((engines) => wearingFleet(engines, objective, new Random(engines)));
        const models: Model[] = [];
        const fit = async (params = parsed()[0]): Promise<Model> =>
          models[models.push(await classifier.fit(training, params, new Random(SEED))) - 1];
        await check(training, held, fit).finally(() => {
          for (const model of models) model.dispose();
        });
      }
    };

  return {
    "accepts both ends of its own search space": async () => {
      const { axes, candidate } = coordinatesOf(classifier.space);
      for (const end of ["low", "high"] as const) {
        validate(classifier.params, candidate(axes.map((axis) => axis[end])), classifier.name);
      }
    },
    "gives each row a finite score on its scale": forEachObjective(async (_, held, fit) => {
      const scores = await (await fit()).score(held);
      assert(scores instanceof Float64Array && scores.length === held.rows, "Return a Float64Array, one score a row.");
      assert(scores.every(Number.isFinite), "A score is not finite.");
      const isProbability = held.objective === "failure" && classifier.scale === "probability";
      assert(!isProbability || scores.every((score) => score >= 0 && score <= 1), "A probability is outside 0 to 1.");
    }),
    "repeats itself for a seed": forEachObjective(async (_, held, fit) => {
      const [first, second] = [await fit(), await fit()];
      assert.deepEqual(await second.score(held), await first.score(held), "Draw only from the `random` it is given.");
    }),
    "leaves its inputs unchanged": forEachObjective(async (training, held, fit) => {
      const before = structuredClone([training, held]);
      await (await fit()).score(held);
      await classifier.scoreMany?.(training, held, parsed(), new Random(SEED));
      assert.deepEqual([training, held], before, "Other models read the same rows: copy before changing them.");
    }),
    "scores the same after saving and loading": forEachObjective(async (_, held, fit) => {
      const model = await fit();
      const loaded = await classifier.load(Uint8Array.from(model.save()));
      assert.deepEqual(await loaded.score(held), await model.score(held), "The loaded model scores differently.");
      loaded.dispose();
    }),
    "scores a row without the rows that come later": forEachObjective(async (_, held, fit) => {
      const model = await fit();
      const [all, early] = [await model.score(held), await model.score(selectInputs(held, range(LIFE / 2)))];
      const isSame = early.every((score, row) => Math.abs(score - all[row]) <= 1e-5 * (1 + Math.abs(score)));
      assert(isSame, "A row's score depends on later rows, which leaks the future.");
    }),
    "scores many candidates exactly as separate fits do": forEachObjective(async (training, held, fit) => {
      if (!classifier.scoreMany) return;
      const separate: Float64Array[] = [];
      for (const params of parsed()) separate.push(await (await fit(params)).score(held));
      const together = await classifier.scoreMany(training, held, parsed(), new Random(SEED));
      assert.deepEqual(together, separate, "`scoreMany` differs from separate fits.");
    }),
  };
}

/** Throws unless the classifier passes all of `classifierChecks`. */
export function checkClassifier<Params>(
  classifier: Classifier<Params>,
  given?: ClassifierCase<NoInfer<Params>>,
): Promise<void> {
  return runChecks(classifier.name, classifierChecks(classifier, given));
}
