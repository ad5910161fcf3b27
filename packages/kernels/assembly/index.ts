export { addRbfSums, nextWithin, rbfRow, squaredDistances } from "./distance";
export {
  addCosineTerms,
  bestCut,
  bestCutOfRows,
  fillHistogram,
  gatherPairs,
  partitionRows,
  subtract,
} from "./histogram";
export { selectPartner, updateGradient } from "./smo";
