/** The `byteOffset` of an array from `withMemory`, plus any offset in bytes. */
type Address = number;

/** The exports of `../assembly`, where each is described. */
export interface Kernels {
  adamStep(
    state: Address,
    gradient: Address,
    count: number,
    share: number,
    length: number,
    epsilon: number,
    beta1: number,
    beta2: number,
  ): void;
  distances(query: Address, tiles: Address, count: number, dimensions: number, expanded: boolean, out: Address): void;
  combineColumns(columns: Address, count: number, stride: number, rows: number, weights: Address, out: Address): void;
  addDots(columns: Address, count: number, stride: number, rows: number, vector: Address, out: Address): void;
  addGram(columns: Address, count: number, stride: number, rows: number, weights: Address, out: Address): void;
  dropBeyond(kept: Address, places: Address, count: number, limit: number): number;
  roughlySort(kept: Address, places: Address, count: number, out: Address): void;
  kthLeast(kept: Address, count: number, k: number): number;
  keepWithin(distances: Address, count: number, limit: number, first: number, kept: Address, places: Address): number;
  rbfRow(query: Address, tiles: Address, count: number, dimensions: number, expanded: boolean, out: Address): void;
  rbfMatrix(points: Address, tiles: Address, count: number, dimensions: number, expanded: boolean, out: Address): void;
  addRbfSums(
    queries: Address,
    weights: Address,
    queryCount: number,
    tiles: Address,
    count: number,
    dimensions: number,
    expanded: boolean,
    sums: Address,
  ): void;
  updateGradient(change: Address, rising: Address, rowI: Address, rowJ: Address, step: number, count: number): number;
  selectPartner(
    change: Address,
    falling: Address,
    rowI: Address,
    top: number,
    tolerance: number,
    ceiling: number,
    count: number,
  ): number;
  gatherPairs(pairs: Address, rows: Address, count: number, out: Address, total: Address): void;
  fillHistogram(
    columns: Address,
    columnCount: number,
    stride: number,
    rows: Address,
    gathered: Address,
    count: number,
    histogram: Address,
  ): void;
  subtract(parent: Address, child: Address, columnCount: number): void;
  cutsWithRows(bins: Address, count: number, rows: number, rowsPerWeight: number, leastRows: number): number;
  bestCut(
    bins: Address,
    first: number,
    last: number,
    g: number,
    h: number,
    lambda: number,
    leastWeight: number,
    best: Address,
  ): number;
  bestCutOfRows(
    column: Address,
    rows: Address,
    gathered: Address,
    count: number,
    g: number,
    h: number,
    leastRows: number,
    best: Address,
  ): number;
  addCosineTerms(bins: Address, count: number, g: number, h: number, lambda: number, terms: Address): void;
  partitionRows(column: Address, rows: Address, count: number, bin: number, spare: Address): number;
}
