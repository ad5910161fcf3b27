import type { Structure } from "@pdmbench/core";

/** The parts of XGBoost's JSON model (doc/model.schema) that give its output. */
interface Saved {
  readonly learner: {
    readonly learner_model_param: { readonly base_score: string };
    readonly gradient_booster: {
      readonly model: {
        readonly trees: readonly Record<
          "left_children" | "right_children" | "split_indices" | "split_conditions",
          number[]
        >[];
      };
    };
  };
}

export function structureOf(json: string): Structure {
  const { learner }: Saved = JSON.parse(json);
  const [roots, column, threshold, left, value]: number[][] = [[], [], [], [], []];
  for (const tree of learner.gradient_booster.model.trees) {
    const root = column.length;
    roots.push(root);
    // Breadth first, which puts each node's children side by side.
    const order = [0];
    for (const node of order) {
      const isLeaf = tree.left_children[node] < 0;
      // At a leaf, the condition's place holds its value.
      const number = Math.fround(tree.split_conditions[node]);
      column.push(isLeaf ? -1 : tree.split_indices[node]);
      threshold.push(isLeaf ? 0 : lastBelow(number));
      value.push(isLeaf ? number : 0);
      left.push(root + order.length);
      if (!isLeaf) order.push(tree.left_children[node], tree.right_children[node]);
    }
  }
  // Version 3 writes it as a list of one.
  const prior = Math.fround(Number(learner.learner_model_param.base_score.replace(/[[\]]/g, "")));
  const trees = {
    roots: new Int32Array(roots),
    column: new Int32Array(column),
    threshold: new Float64Array(threshold),
    left: new Int32Array(left),
    value: new Float64Array(value),
  };
  return { trees, weight: 1, base: Math.log(prior / (1 - prior)), isLogOdds: true };
}

/** XGBoost goes left where a value, rounded to f32, is below the limit. This is the greatest f64 that does. */
function lastBelow(limit: number): number {
  for (let [low, high] = [limit - Math.abs(limit) * 2 ** -22 - 2 ** -148, limit]; ; ) {
    const middle = (low + high) / 2;
    if (middle === low || middle === high) return low;
    if (Math.fround(middle) < limit) low = middle;
    else high = middle;
  }
}
