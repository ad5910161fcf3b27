export { type ArmRecord, type FinishedArm, type ModelFiles, readArm, writeArm } from "./arms.js";
export { type CurveRow, readCurves, writeCurves } from "./curves.js";
export {
  armKeys,
  type DatasetRecord,
  FORMAT_VERSION,
  type Manifest,
  readManifest,
  type VariantRecord,
  writeManifest,
} from "./manifest.js";
export {
  ANY_MODEL,
  type ArmKey,
  armName,
  BASELINE,
  IMPORTED,
  MODELS_FAMILY,
  pathName,
  type Scope,
  type SplitKind,
} from "./names.js";
export { type Part, type Predictions, writePredictions } from "./predictions.js";
export { ALPHA, higherIsBetter, problemsOf } from "./reading.js";
export { reportedSchema } from "./reported.js";
export { scopesOf, selectPart } from "./scopes.js";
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
