import { type Arrays, kernels, withMemory } from "@pdmbench/kernels";
import type { Feature } from "./binning.js";
import { TreeBuilder } from "./trees.js";

/** A node while its tree grows. */
export interface Node {
  readonly id: number;
  readonly depth: number;
  /** Its rows are `engine.rows[from]` up to `engine.rows[to - 1]`. */
  readonly from: number;
  readonly to: number;
  /** The sums of its rows' pairs. */
  g: number;
  h: number;
  /** The address of its histograms, or 0 while it has none. */
  histogram: number;
}

export interface Cut {
  readonly feature: number;
  /** The last bin on the left, and the first occupied bin on the right as far as that is known. */
  readonly leftBin: number;
  readonly rightBin: number;
  readonly gain: number;
  readonly leftG: number;
  readonly leftH: number;
}

export interface Limits {
  readonly lambda: number;
  /** The least H on each side. */
  readonly leastWeight: number;
  readonly leastGain: number;
  /** The least rows on each side, reckoned from their share of H. */
  readonly leastRows?: number;
}

/** One feature's histogram: 256 pairs. */
export const HISTOGRAM_LENGTH = 512;
const HISTOGRAM_BYTES = HISTOGRAM_LENGTH * 8;

function layout(rows: number, features: number, histograms: number) {
  return {
    bins: [Uint8Array, rows * features],
    pairs: [Float64Array, rows * 2],
    gathered: [Float64Array, rows * 2],
    rows: [Int32Array, rows],
    spare: [Int32Array, rows + 1],
    result: [Float64Array, 3],
    terms: [Float64Array, features * HISTOGRAM_LENGTH],
    histograms: [Float64Array, histograms * features * HISTOGRAM_LENGTH],
  } as const;
}

/** Lends `work` an engine with room for the histograms of so many nodes at once. */
export function withEngine<Result>(
  rows: number,
  features: readonly Feature[],
  histograms: number,
  work: (engine: Engine) => Result,
): Result {
  return withMemory(layout(rows, features.length, histograms), (memory) =>
    work(new Engine(memory, features, histograms)),
  );
}

/**
 * What every tree model does: sum a pair (g, h) for each row by bin, find the cut with the greatest
 * G²/(H + λ) over both sides, and divide the rows. With g a weighted label and h the weight, that is the Gini
 * criterion; with g a residual, Friedman's; with h a Hessian, Newton's (Chen and Guestrin 2016, equation 7).
 */
export class Engine {
  readonly features: readonly Feature[];
  readonly builder = new TreeBuilder();
  /** g then h for each training row, set before a tree is grown. */
  readonly pairs: Float64Array;
  /** The rows of the tree being grown, with each node's standing together. */
  readonly rows: Int32Array;
  readonly #result: Float64Array;
  readonly #terms: Float64Array;
  readonly #at: Readonly<Record<keyof ReturnType<typeof layout>, number>>;
  readonly #free: number[];

  constructor(memory: Arrays<ReturnType<typeof layout>>, features: readonly Feature[], histograms: number) {
    this.features = features;
    ({ pairs: this.pairs, rows: this.rows, result: this.#result, terms: this.#terms } = memory);
    const addresses = Object.entries(memory).map(([name, array]) => [name, array.byteOffset]);
    this.#at = Object.fromEntries(addresses);
    features.forEach(({ bins }, feature) => {
      memory.bins.set(bins, feature * bins.length);
    });
    this.#free = Array.from(
      { length: histograms },
      (_, slot) => this.#at.histograms + (histograms - 1 - slot) * features.length * HISTOGRAM_BYTES,
    );
  }

  /** Starts a tree on the first `count` entries of `rows`. */
  root(count: number): Node {
    return { id: this.builder.addRoot(), depth: 0, from: 0, to: count, g: 0, h: 0, histogram: 0 };
  }

  /** Starts a tree on every row, with its histograms. */
  filledRoot(): Node {
    const root = this.root(this.rows.length);
    this.#fill(root);
    return root;
  }

  /** Sums the node's pairs, and lines them up for `cutOfRows`. */
  gather(node: Node): void {
    const at = this.#at;
    kernels.gatherPairs(at.pairs, at.rows + node.from * 4, node.to - node.from, at.gathered, at.result);
    node.g = this.#result[0];
    node.h = this.#result[1];
  }

  /** Builds the node's histograms from its rows. */
  #fill(node: Node): void {
    const at = this.#at;
    const histogram = this.#free.pop();
    if (histogram === undefined) throw new Error("The tree engine has run out of histograms.");
    this.gather(node);
    node.histogram = histogram;
    kernels.fillHistogram(
      at.bins,
      this.features.length,
      this.rows.length,
      at.rows + node.from * 4,
      at.gathered,
      node.to - node.from,
      histogram,
    );
  }

  /** Builds the smaller child's histograms. What is left of the parent's are the larger child's. */
  inherit(parent: Node, left: Node, right: Node): void {
    const [smaller, larger] = left.to - left.from <= right.to - right.from ? [left, right] : [right, left];
    if (smaller.to > smaller.from) {
      this.#fill(smaller);
      kernels.subtract(parent.histogram, smaller.histogram, this.features.length);
    } else this.gather(smaller);
    larger.g = parent.g - smaller.g;
    larger.h = parent.h - smaller.h;
    larger.histogram = parent.histogram;
    parent.histogram = 0;
  }

  release(node: Node): void {
    if (node.histogram !== 0) this.#free.push(node.histogram);
    node.histogram = 0;
  }

  /** Splits a node. The threshold lies midway between the training values on either side. */
  divide(node: Node, { feature, leftBin, rightBin, leftG, leftH }: Cut): [Node, Node] {
    const { column, low, high } = this.features[feature];
    const { from, to } = node;
    const at = this.#at;
    const middle =
      from +
      kernels.partitionRows(at.bins + feature * this.rows.length, at.rows + from * 4, to - from, leftBin, at.spare);
    const midway = high[leftBin] / 2 + low[rightBin] / 2;
    const id = this.builder.split(node.id, column, midway < low[rightBin] ? midway : high[leftBin]);
    const depth = node.depth + 1;
    return [
      { id, depth, from, to: middle, g: leftG, h: leftH, histogram: 0 },
      { id: id + 1, depth, from: middle, to, g: node.g - leftG, h: node.h - leftH, histogram: 0 },
    ];
  }

  /** The best cut in the node's histograms that is within the limits. */
  cutOfHistogram(
    { from, to, g, h, histogram }: Node,
    { lambda, leastWeight, leastGain, leastRows }: Limits,
  ): Cut | undefined {
    const unsplit = (g * g) / (h + lambda);
    this.#result[0] = unsplit + leastGain;
    let best = -1;
    let leftBin = 0;
    for (let feature = 0; feature < this.features.length; feature++) {
      const [bins, count] = [histogram + feature * HISTOGRAM_BYTES, this.features[feature].low.length];
      const cuts = leastRows
        ? kernels.cutsWithRows(bins, count, to - from, (to - from) / h, leastRows)
        : 256 * (count - 1);
      const bin = kernels.bestCut(bins, cuts & 255, (cuts >> 8) - 1, g, h, lambda, leastWeight, this.#at.result);
      if (bin < 0) continue;
      best = feature;
      leftBin = bin;
    }
    return this.#cut(best, leftBin, leftBin + 1, unsplit);
  }

  /**
   * The best cut of a node just gathered, among the features that `draw` gives until it returns undefined; -1
   * stands for a constant column. `draw` is told whether any so far varied within the node. Nodes that each
   * look at other features have no histograms to pass on, so these are built as they are needed.
   */
  cutOfRows(
    { from, to, g, h }: Node,
    leastRows: number,
    draw: (drawn: number, varied: boolean) => number | undefined,
  ): Cut | undefined {
    const at = this.#at;
    this.#result[0] = -1;
    let best = -1;
    let bins = 0;
    let varied = false;
    for (let drawn = 0, feature = draw(0, false); feature !== undefined; feature = draw(++drawn, varied)) {
      if (feature < 0) continue;
      const found = kernels.bestCutOfRows(
        at.bins + feature * this.rows.length,
        at.rows + from * 4,
        at.gathered,
        to - from,
        g,
        h,
        leastRows,
        at.result,
      );
      varied ||= found !== -2;
      if (found < 0) continue;
      best = feature;
      bins = found;
    }
    return this.#cut(best, bins & 255, bins >> 8, (g * g) / h);
  }

  #cut(feature: number, leftBin: number, rightBin: number, unsplit: number): Cut | undefined {
    const result = this.#result;
    if (feature < 0) return undefined;
    return { feature, leftBin, rightBin, gain: result[0] - unsplit, leftG: result[1], leftH: result[2] };
  }

  /** For every feature and cut, laid out as a histogram: (Σ v G, Σ v² H) over the children of all these nodes. */
  cosineTerms(nodes: readonly Node[], lambda: number): Float64Array {
    this.#terms.fill(0);
    for (const { g, h, histogram } of nodes) {
      for (let feature = 0; histogram !== 0 && feature < this.features.length; feature++) {
        const offset = feature * HISTOGRAM_BYTES;
        kernels.addCosineTerms(
          histogram + offset,
          this.features[feature].low.length,
          g,
          h,
          lambda,
          this.#at.terms + offset,
        );
      }
    }
    return this.#terms;
  }
}
