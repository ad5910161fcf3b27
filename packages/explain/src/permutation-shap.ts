import { groupBy, indicesWhere, type Matrix, mean, type Random, range, selectRows, zeros } from "@pdmbench/core";

// About this many values are scored in one call.
const BATCH_VALUES = 2 ** 21;

export interface Game {
  /** The model's output for each row. */
  evaluate(rows: Matrix): Promise<Float64Array>;
  readonly background: Matrix;
  /** Each column's player, from 0. A player's columns are present or absent together. */
  readonly players: Int32Array;
  readonly permutations: number;
}

/**
 * Shapley values from random orders of the players, each taken forwards and backwards (Mitchell et al. 2022,
 * antithetic sampling). They add up to the row's output less the background's mean, and are exact for a model with no
 * interactions beyond pairs. `randoms` has a stream for each row.
 */
export async function permutationShap(
  game: Game,
  rows: Matrix,
  randoms: readonly Random[],
): Promise<{ base: number; outputs: Float64Array; values: Matrix }> {
  const { evaluate, background, players, permutations } = game;
  const { columns } = rows;
  const columnsOf = groupBy(range(columns), (column) => players[column]);
  const shap = zeros(rows.rows, Math.max(...players) + 1);
  const base = mean(await evaluate(background));
  const outputs = await evaluate(rows);
  const size = background.values.length;

  for (let row = 0; row < rows.rows; row++) {
    const own = selectRows(rows, [row]).values;
    // A player that is the same in the row and all of the background changes nothing.
    const differs = (column: number): boolean =>
      range(background.rows).some((other) => background.values[other * columns + column] !== own[column]);
    const active = indicesWhere(shap.columns, (player) => columnsOf.get(player)?.some(differs) ?? false);
    const orders = Array.from({ length: permutations }, () => randoms[row].shuffle(active.slice())).flatMap((order) => [
      order,
      order.toReversed(),
    ]);
    const steps = Math.max(active.length - 1, 0);
    const together = Math.ceil(BATCH_VALUES / (steps * size + 1));
    for (let first = 0; first < orders.length; first += together) {
      const batch = orders.slice(first, first + together);
      const mixed = zeros(batch.length * steps * background.rows, columns);
      batch.forEach((order, at) => {
        for (let step = 0, to = at * steps * size; step < steps; step++, to += size) {
          if (step === 0) mixed.values.set(background.values, to);
          else mixed.values.copyWithin(to, to - size, to);
          for (const column of columnsOf.get(order[step]) ?? []) {
            for (let place = to + column; place < to + size; place += columns) mixed.values[place] = own[column];
          }
        }
      });
      const scores = steps > 0 ? await evaluate(mixed) : new Float64Array(0);
      batch.forEach((order, at) => {
        let before = base;
        order.forEach((player, step) => {
          const start = (at * steps + step) * background.rows;
          const after = step < steps ? mean(scores.subarray(start, start + background.rows)) : outputs[row];
          shap.values[row * shap.columns + player] += (after - before) / orders.length;
          before = after;
        });
      });
    }
  }
  return { base, outputs, values: shap };
}
