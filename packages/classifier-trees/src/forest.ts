import {
  addTreeValues,
  type Classifier,
  classWeightParam,
  type Examples,
  InputError,
  type Matrix,
  modelKind,
  type Random,
  range,
  rowWeights,
  type SearchSpace,
  scoreNested,
  type Trees,
} from "@pdmbench/core";
import { z } from "zod";
import { binColumns, type Feature } from "./binning.js";
import { type Engine, type Node, withEngine } from "./engine.js";
import { growTree } from "./growth.js";

const treeParams = z.strictObject({
  /** null is no limit. */
  depth: z.int().positive().nullable().default(null),
  minLeaf: z.int().positive().default(1),
  classWeight: classWeightParam,
});

const forestParams = treeParams.extend({
  trees: z.int().positive().default(100),
  /** The columns that each node looks at: the square root of their number, or a share of them. */
  features: z.union([z.literal("sqrt"), z.number().gt(0).max(1)]).default("sqrt"),
  bootstrap: z.boolean().default(true),
});

type TreeParams = z.output<typeof treeParams>;
type ForestParams = z.output<typeof forestParams>;

/** Sets one tree's pairs and rows, and returns how many rows it has. A row drawn twice weighs double. */
function drawRows(engine: Engine, target: Float64Array, weights: Float64Array, bootstrap: Random | undefined): number {
  const { pairs, rows } = engine;
  const draws = new Int32Array(rows.length).fill(bootstrap ? 0 : 1);
  for (let draw = 0; bootstrap && draw < rows.length; draw++) draws[bootstrap.below(rows.length)]++;
  let count = 0;
  for (let row = 0; row < rows.length; row++) {
    const weight = draws[row] * weights[row];
    pairs[2 * row] = weight * target[row];
    pairs[2 * row + 1] = weight;
    rows[count] = row;
    count += +(draws[row] > 0);
  }
  return count;
}

function isMixed({ rows }: Engine, { from, to }: Node, target: Float64Array): boolean {
  for (let at = from + 1; at < to; at++) if (target[rows[at]] !== target[rows[from]]) return true;
  return false;
}

/**
 * CART by squared error (Breiman 2001), which for labels of 0 and 1 is the Gini criterion. Every node holds its mean
 * target, so it can serve as a leaf.
 */
function growForest(training: Examples, features: readonly Feature[], params: ForestParams, random: Random): Trees {
  const { columns, target } = training;
  if (training.objective === "rul" && params.classWeight !== 1) throw new InputError("RUL has no classes to weigh.");
  const weights = rowWeights(target, params.classWeight);
  const wanted = Math.max(1, Math.floor(params.features === "sqrt" ? Math.sqrt(columns) : params.features * columns));
  return withEngine(training.rows, features, 0, (engine) => {
    for (let tree = 0; tree < params.trees; tree++) {
      const stream = random.derive("tree", tree);
      // As in scikit-learn, a constant column uses up a draw, but drawing goes on until one varies.
      const deck = range(columns).map((feature) => (feature < features.length ? feature : -1));
      const draw = (drawn: number, varied: boolean): number | undefined => {
        if (drawn === columns || (drawn >= wanted && varied)) return undefined;
        const place = drawn + stream.below(columns - drawn);
        const feature = deck[place];
        deck[place] = deck[drawn];
        deck[drawn] = feature;
        return feature;
      };
      const root = engine.root(drawRows(engine, target, weights, params.bootstrap ? stream : undefined));
      growTree(engine, root, {
        order: "level",
        depth: params.depth ?? Number.POSITIVE_INFINITY,
        leaves: Number.POSITIVE_INFINITY,
        choose(node, mayCut) {
          engine.gather(node);
          engine.builder.setValue(node.id, node.g / node.h);
          const canCut = mayCut && node.to - node.from >= 2 * params.minLeaf && isMixed(engine, node, target);
          return canCut ? engine.cutOfRows(node, params.minLeaf, draw) : undefined;
        },
      });
    }
    return engine.builder.build();
  });
}

function vote(trees: Trees, inputs: Matrix, depth?: number): Float64Array {
  const sums = addTreeValues(trees, trees.roots, inputs, new Float64Array(inputs.rows), depth);
  return sums.map((total) => total / trees.roots.length);
}

const kind = modelKind<Trees & { columns: number }>(
  "forest",
  (trees, inputs) => vote(trees, inputs),
  (trees) => ({
    structure: () => ({ trees, weight: 1 / trees.roots.length, base: 0, isLogOdds: false }),
  }),
);

function forestOf<Params extends TreeParams>(
  name: string,
  implementation: string,
  params: z.ZodType<Params>,
  space: SearchSpace,
  settings: (params: Params) => ForestParams,
): Classifier<Params> {
  return {
    name,
    implementation,
    objectives: ["failure", "rul"],
    scale: "probability",
    space,
    params,
    fit: async (training, chosen, random) =>
      kind.create({
        columns: training.columns,
        ...growForest(training, binColumns(training), settings(chosen), random),
      }),
    async scoreMany(training, held, candidates, random) {
      const features = binColumns(training);
      return scoreNested(candidates, "depth", (deepest, depths) => {
        const trees = growForest(training, features, settings(deepest), random);
        return depths.map((depth) => vote(trees, held, depth));
      });
    },
    load: kind.load,
    cost: ({ rows, columns }, chosen) => rows * (2e-8 * columns + 6e-8 * settings(chosen).trees),
  };
}

/** scikit-learn's `DecisionTreeClassifier` or `Regressor`, on binned columns. */
export const decisionTree: Classifier<TreeParams> = forestOf(
  "decision-tree",
  "built-in histogram CART",
  treeParams,
  { depth: { low: 2, high: 20, integer: true }, minLeaf: { low: 1, high: 200, log: true, integer: true } },
  (params) => ({ ...params, trees: 1, features: 1, bootstrap: false }),
);

/** scikit-learn's `RandomForestClassifier` or, with `features: 1`, its `RandomForestRegressor`, on binned columns. */
export const randomForest: Classifier<ForestParams> = forestOf(
  "random-forest",
  "built-in histogram forest",
  forestParams,
  {
    depth: { low: 4, high: 24, integer: true },
    minLeaf: { low: 1, high: 50, log: true, integer: true },
    features: { low: 0.1, high: 0.6 },
  },
  (params) => params,
);
