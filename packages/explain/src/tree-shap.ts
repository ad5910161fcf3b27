import { type Matrix, type Trees, zeros } from "@pdmbench/core";

// Background rows go down a tree together, as the bits of one small integer.
const GROUP = 30;
const [OPEN, FROM_ROW, FROM_BACKGROUND] = [0, 1, 2];

/**
 * Exact Shapley values of the sum of the trees, where an absent column takes a background row's value: the
 * interventional TreeSHAP of Lundberg et al. (2020), algorithm 3.
 *
 * A leaf is reached when a of the columns on its path come from the row and b from the background. Each of the a then
 * gains its value times (a - 1)! b! / (a + b)!, and each of the b loses its value times a! (b - 1)! / (a + b)!.
 */
export function treeShap(trees: Trees, rows: Matrix, background: Matrix): Matrix {
  const { roots, column, threshold, left, value } = trees;
  const { columns, values: cells } = rows;
  const shap = zeros(rows.rows, columns);
  const gains = shap.values;
  const side = columns + 1;
  const shares = new Float64Array(side * side);
  for (let a = 1; a < side; a++) {
    for (let b = 0; a + b < side; b++)
      shares[a * side + b] = b === 0 ? 1 / a : (shares[a * side + b - 1] * b) / (a + b);
  }
  const source = new Uint8Array(columns);
  // For each node, the group's rows that go right.
  const goRight = new Int32Array(column.length);
  // What all the leaves so far give to a column that comes from the row, and take from one that does not.
  const totals = new Float64Array(2);
  let start = 0;

  const descend = (from: number, group: number, a: number, b: number): void => {
    let node = from;
    let members = group;
    for (let tested = column[node]; tested >= 0; tested = column[node]) {
      const turn = +(cells[start + tested] > threshold[node]);
      const own = left[node] + turn;
      const other = left[node] + 1 - turn;
      const parting = source[tested] === FROM_ROW ? 0 : members & (goRight[node] ^ -turn);
      if (parting !== 0) {
        if (source[tested] === FROM_BACKGROUND) descend(other, parting, a, b);
        else {
          const gained = totals[0];
          source[tested] = FROM_ROW;
          descend(own, parting, a + 1, b);
          gains[start + tested] += totals[0] - gained;
          const lost = totals[1];
          source[tested] = FROM_BACKGROUND;
          descend(other, parting, a, b + 1);
          gains[start + tested] -= totals[1] - lost;
          source[tested] = OPEN;
        }
        members ^= parting;
        if (members === 0) return;
      }
      node = own;
    }
    const worth = value[node] * bitCount(members);
    totals[0] += worth * shares[a * side + b];
    totals[1] += worth * shares[b * side + a];
  };

  for (let first = 0; first < background.rows; first += GROUP) {
    const count = Math.min(GROUP, background.rows - first);
    for (let node = 0; node < column.length; node++) {
      let bits = 0;
      for (let bit = 0; bit < count && column[node] >= 0; bit++) {
        bits |= +(background.values[(first + bit) * columns + column[node]] > threshold[node]) << bit;
      }
      goRight[node] = bits;
    }
    for (const root of roots) {
      for (start = 0; start < cells.length; start += columns) {
        totals[0] = totals[1] = 0;
        descend(root, (1 << count) - 1, 0, 0);
      }
    }
  }
  return { ...shap, values: gains.map((gain) => gain / background.rows) };
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
