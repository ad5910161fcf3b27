export { type ArmRecord, type FinishedArm, readArm, type Trial, writeArm } from "./arms.js";
export { type DatasetRecord, FORMAT_VERSION, type Manifest, readManifest, writeManifest } from "./manifest.js";
export { type ArmKey, armName, BASELINE, pathName } from "./names.js";
export { type Part, type Predictions, writePredictions } from "./predictions.js";
export {
  readSummary,
  readTests,
  type SummaryRow,
  type TestRow,
  writeFolds,
  writeSummary,
  writeTests,
  writeTrials,
} from "./tables.js";
