import {
  clamp,
  decodeState,
  encodeState,
  findByName,
  type Inputs,
  type Model,
  marginsOf,
  range,
  type Scaling,
  sigmoid,
  toInputs,
  zeros,
} from "@pdmbench/core";
import { applyScaling } from "@pdmbench/preprocessing";
import type { RulColumns } from "@pdmbench/run-folder";
import type { Loader } from "../model-file.js";
import { applyInterval, type Interval } from "./interval.js";

/** What a model file has in place of a classifier's name. No plug-in can be named so. */
export const BLEND = "(blend)";

// Beyond this, a member's certainty says nothing more.
const MOST_LOG_ODDS = 12;

export interface RulEstimator {
  /** Each row's RUL up to a cap, with its 90% interval. */
  estimateRul?(inputs: Inputs): Promise<RulColumns>;
}

/** What a member's scores are: of failure on a classifier's scale, or of the RUL up to a cap. */
export type Output = "probability" | "margin" | { readonly cap: number };

interface Saved {
  readonly classifier: string;
  readonly saved: Uint8Array;
}

export interface Blend {
  readonly members: readonly (Saved & { readonly output: Output })[];
  /** It reads the members' scores, after this scaling. */
  readonly combiner: Saved & { readonly scaling: Scaling };
  readonly interval?: Interval;
}

/** The members' scores as the combiner's columns, with probabilities as log-odds. */
export function stacked(outputs: readonly Output[], scores: readonly Float64Array[]): Inputs {
  const matrix = zeros(scores[0].length, scores.length);
  scores.forEach((column, member) => {
    const isProbability = outputs[member] === "probability";
    for (let row = 0; row < column.length; row++) {
      const score = column[row];
      matrix.values[row * scores.length + member] = isProbability
        ? clamp(Math.log(score / (1 - score)), -MOST_LOG_ODDS, MOST_LOG_ODDS)
        : score;
    }
  });
  return toInputs(matrix);
}

/** The members that estimate the RUL are those with the highest cap. */
export function rulMembers(outputs: readonly Output[]): { cap: number; members: number[] } {
  const caps = outputs.map((output) => (typeof output === "object" ? output.cap : 0));
  const cap = Math.max(...caps);
  return { cap, members: [...caps.keys()].filter((member) => cap > 0 && caps[member] === cap) };
}

export function meanRul(scores: readonly Float64Array[], cap: number): Float64Array {
  return scores[0].map((_, row) =>
    clamp(scores.reduce((total, column) => total + column[row], 0) / scores.length, 0, cap),
  );
}

export const encodeBlend = (blend: Blend): Uint8Array => encodeState(BLEND, blend);

export async function loadBlend(bytes: Uint8Array, classifiers: readonly Loader[]): Promise<Model & RulEstimator> {
  const blend = decodeState<Blend>(BLEND, bytes);
  const [combiner, ...members] = await Promise.all(
    [blend.combiner, ...blend.members].map(({ classifier, saved }) =>
      findByName("classifier", classifier, classifiers).load(saved),
    ),
  );
  const outputs = blend.members.map(({ output }) => output);
  const combined = (scores: Float64Array[]): Inputs => applyScaling(blend.combiner.scaling, stacked(outputs, scores));
  const scoresAt = async (member: Model, inputs: Inputs, rows: Int32Array): Promise<Float64Array> =>
    (await marginsOf(member, inputs, rows)).map(member.logOdds ? sigmoid : Number);
  const { interval } = blend;
  return {
    window: Math.max(...members.map(({ window = 1 }) => window)),
    score: async (inputs) => combiner.score(combined(await Promise.all(members.map((member) => member.score(inputs))))),
    logOdds:
      combiner.logOdds &&
      (async (inputs, rows) =>
        marginsOf(
          combiner,
          combined(await Promise.all(members.map((member) => scoresAt(member, inputs, rows)))),
          range(rows.length),
        )),
    estimateRul:
      interval &&
      (async (inputs) => {
        const scores = await Promise.all(rulMembers(outputs).members.map((member) => members[member].score(inputs)));
        return applyInterval(interval, meanRul(scores, interval.cap));
      }),
    save: () => bytes,
    dispose() {
      for (const model of [combiner, ...members]) model.dispose();
    },
  };
}
