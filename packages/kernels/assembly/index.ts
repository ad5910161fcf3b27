export { adamStep } from "./adam";
export { distances } from "./distance";
export {
  addCosineTerms,
  bestCut,
  bestCutOfRows,
  cutsWithRows,
  fillHistogram,
  gatherPairs,
  partitionRows,
  subtract,
} from "./histogram";
export { addDots, addGram, combineColumns } from "./linear";
export { dropBeyond, keepWithin, kthLeast, roughlySort } from "./nearest";
export { addRbfSums, rbfMatrix, rbfRow } from "./rbf";
export { selectPartner, updateGradient } from "./smo";

/** Where the memory that is lent to callers starts. */
export function staticBytes(): usize {
  return (__heap_base + 63) & ~63;
}
