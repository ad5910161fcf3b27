import { type Candidate, maxBy, messageOf } from "@pdmbench/core";
import { type Member, paramsOf } from "../arms.js";
import { memberCost } from "../costs.js";
import { type ArmContext, type Learner, trainingOf } from "../learner.js";
import { decodeModelFile, encodeModelFile } from "../model-file.js";
import { crossFit, fitHead, type Recipe, type ScoredFold } from "./head.js";
import { BLEND, encodeBlend, type Output } from "./model.js";

const outputOf = ({ classifier, cap }: Member): Output => (cap === undefined ? classifier.scale : { cap });

/** The members are fitted as tasks. The combiner is cheap, and is fitted and searched here. */
export function blendLearner(context: ArmContext, members: readonly Member[]): Learner {
  const { suite, job, nameOf, run } = context;
  const { arm, split } = job;
  const taskOf = ({ classifier, cap }: Member, member: number): ReturnType<typeof trainingOf> => ({
    ...trainingOf(context),
    classifier: classifier.name,
    target: { objective: cap === undefined ? "failure" : "rul", horizon: suite.horizon, cap },
    member,
  });
  const scored = Promise.all(
    split.folds.map(async (truth, index): Promise<ScoredFold> => {
      const held = { folds: nameOf(split.foldOf), fold: index + 1 };
      const scores = members.map(async (member, at) => {
        const cost = memberCost(job, member);
        const [validation] = await run(
          { kind: "validate", input: { ...taskOf(member, at), held, candidates: [member.params] } },
          cost,
          cost,
        );
        if ("error" in validation) throw new Error(`Its member ${member.classifier.name}: ${validation.error}`);
        return validation;
      });
      return { truth, scores: await Promise.all(scores) };
    }),
  );
  // A resumed search may not wait for it until the refit.
  scored.catch(() => {});
  const recipeOf = (params: unknown): Recipe => ({
    suite,
    combiner: arm.classifier,
    params,
    outputs: members.map(outputOf),
    seed: split.seed,
  });

  return {
    async validate(batch: readonly Candidate[]) {
      const folds = await scored;
      const validate = async (candidate: Candidate): ReturnType<typeof crossFit> =>
        crossFit(recipeOf(paramsOf(arm, candidate)), folds);
      return Promise.all(
        batch.map((candidate) => validate(candidate).catch((error: unknown) => ({ error: messageOf(error) }))),
      );
    },
    async refit(description) {
      const files = await Promise.all(
        members.map((member, at) =>
          run(
            { kind: "refit", input: { ...taskOf(member, at), description: { ...description, params: member.params } } },
            memberCost(job, member),
            0,
          ),
        ),
      );
      const contents = files.map(({ modelFile }) => decodeModelFile(modelFile));
      const { combiner, interval, threshold } = await fitHead(recipeOf(description.params), await scored);
      const saved = contents.map(({ classifier, model }, at) => ({
        classifier,
        saved: model,
        output: outputOf(members[at]),
      }));
      // They all have the same transform. The background with the longest windows serves them all.
      const widest = maxBy(contents, ({ background }) => background?.columns ?? Number.POSITIVE_INFINITY);
      const model = encodeBlend({ members: saved, combiner, interval });
      const modelFile = encodeModelFile({
        ...widest,
        ...description,
        classifier: BLEND,
        implementation: arm.implementation,
        threshold,
        model,
      });
      return { modelFile, threshold };
    },
  };
}
