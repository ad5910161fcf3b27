export { type AlarmRow, readAlarms, writeAlarms } from "./alarms.js";
export {
  type ArmRecord,
  type FinishedArm,
  isIntact,
  type ModelFiles,
  readArm,
  readModelFile,
  readRecord,
  retireArm,
  writeArm,
} from "./arms.js";
export { type CurveRow, readCurves, writeCurves } from "./curves.js";
export { type ExplanationRow, isExplained, readExplanation, writeExplanation } from "./explanations.js";
export { csvText, readJson, writeCsv, writeJson } from "./files.js";
export { checksumsOf, readFinished } from "./finished.js";
export { type Journal, openJournal, tidyJournal } from "./journal.js";
export { isLeftover, withLock } from "./lock.js";
export {
  armKeys,
  type DatasetRecord,
  FORMAT_VERSION,
  isFromNasa,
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
export { type Part, type Predictions, type RulColumns, writePredictions } from "./predictions.js";
export { ALPHA, higherIsBetter, problemsOf } from "./reading.js";
export { reportedSchema } from "./reported.js";
export { joinColumns, joinParts, scopesOf, selectPart } from "./scopes.js";
export {
  readSummary,
  readTests,
  readTrials,
  type SummaryRow,
  type TestRow,
  type TrialRow,
  writeFolds,
  writeSummary,
  writeTests,
  writeTrials,
} from "./tables.js";
export { readTraces, type TraceRow, writeTraces } from "./traces.js";
