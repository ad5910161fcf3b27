import { type Classifier, InputError, type Matrix, modelKind, scoreNested } from "@pdmbench/core";
import { nearestNeighbours } from "@pdmbench/kernels";
import { z } from "zod";

const params = z.strictObject({ k: z.int().positive().default(5) });

interface Voters extends Matrix {
  readonly target: Float64Array;
}

/** For each k, the share of failures among every query's k nearest rows. One search serves them all. */
function votes(voters: Voters, queries: Matrix, ks: readonly number[]): Float64Array[] {
  const most = Math.max(...ks);
  const nearest = nearestNeighbours(voters, queries, most);
  return ks.map((k) =>
    new Float64Array(queries.rows).map((_, query) => {
      let failures = 0;
      for (let rank = 0; rank < k; rank++) failures += voters.target[nearest[query * most + rank]];
      return failures / k;
    }),
  );
}

const kind = modelKind<Voters & { k: number }>("knn", (state, rows) => votes(state, rows, [state.k])[0]);

/** scikit-learn's `KNeighborsClassifier`: Euclidean, exact, with equal votes. */
export const knn: Classifier<z.output<typeof params>> = {
  name: "knn",
  implementation: "built-in exact neighbour search (WebAssembly SIMD)",
  scale: "probability",
  space: { k: { low: 1, high: 200, log: true, integer: true } },
  params,
  async fit({ rows, columns, values, target }, { k }) {
    if (k > rows) throw new InputError(`knn: k is ${k}, but there are only ${rows} training rows.`);
    return kind.create({ rows, columns, values: values.slice(), target: target.slice(), k });
  },
  scoreMany: async (training, held, candidates) => scoreNested(candidates, "k", (_, ks) => votes(training, held, ks)),
  load: kind.load,
  memory: ({ rows, columns }) => 24 * rows * columns,
  cost: ({ rows, columns }) => 1e-11 * rows * rows * columns,
};
