export { keepWithin, squaredDistances } from "./distance";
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
export { addRbfSums, rbfRow } from "./rbf";
export { selectPartner, updateGradient } from "./smo";
