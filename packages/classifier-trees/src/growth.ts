import type { Cut, Engine, Limits, Node } from "./engine.js";

export interface Shape {
  /**
   * Which node is split next. "level" finishes each level first, so that a deeper tree holds the shallower one;
   * "branch" grows the same tree with few histograms alive; "best" is leaf-wise growth.
   */
  readonly order: "level" | "branch" | "best";
  readonly depth: number;
  readonly leaves: number;
}

interface Growth extends Shape {
  /** Sees every node once. Unless `mayCut`, the node is a leaf whatever it returns. */
  choose(node: Node, mayCut: boolean): Cut | undefined;
}

/** Grows a tree node by node, and returns its leaves. If the root has histograms, every node to be cut gets them. */
export function growTree(engine: Engine, root: Node, growth: Growth): Node[] {
  const leaves: Node[] = [];
  const open: { node: Node; cut: Cut }[] = [];
  let first = 0;
  const close = (node: Node): void => {
    engine.release(node);
    leaves.push(node);
  };
  const visit = (node: Node, mayCut: boolean): void => {
    const cut = growth.choose(node, mayCut);
    if (cut) open.push({ node, cut });
    else close(node);
  };
  const take = (): { node: Node; cut: Cut } => {
    if (growth.order === "level") return open[first++];
    let next = open.length - 1;
    if (growth.order === "best")
      next = open.reduce((best, { cut }, at) => (cut.gain > open[best].cut.gain ? at : best), 0);
    return open.splice(next, 1)[0];
  };

  visit(root, true);
  for (let count = 1; first < open.length && count < growth.leaves; ) {
    const { node, cut } = take();
    const [left, right] = engine.divide(node, cut);
    const mayCut = ++count < growth.leaves && left.depth < growth.depth;
    if (mayCut && node.histogram !== 0) engine.inherit(node, left, right);
    engine.release(node);
    visit(left, mayCut && left.to > left.from);
    visit(right, mayCut && right.to > right.from);
  }
  for (const { node } of open.slice(first)) close(node);
  return leaves;
}

/** Grows a tree on every row, choosing each cut from the node's histograms. */
export function growFromHistograms(engine: Engine, shape: Shape, limits: Limits): Node[] {
  return growTree(engine, engine.filledRoot(), {
    ...shape,
    choose: (node, mayCut) => (mayCut ? engine.cutOfHistogram(node, limits) : undefined),
  });
}

/** Grows a tree whose every level has one cut, and returns its leaves, of which some may be empty. */
export function growOblivious(
  engine: Engine,
  depth: number,
  choose: (level: readonly Node[]) => Cut | undefined,
): Node[] {
  let level = [engine.filledRoot()];
  for (let cut = choose(level); cut; cut = level[0].depth < depth ? choose(level) : undefined) {
    const shared = cut;
    level = level.flatMap((node) => {
      const [left, right] = engine.divide(node, shared);
      if (left.depth < depth && node.histogram !== 0) engine.inherit(node, left, right);
      engine.release(node);
      return [left, right];
    });
  }
  for (const node of level) engine.release(node);
  return level;
}
