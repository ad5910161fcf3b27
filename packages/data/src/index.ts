export { cacheFolder, type FetchOptions, fetchNasa } from "./download.js";
export { readTextFile } from "./files.js";
export {
  type Dataset,
  type Fleet,
  filterRows,
  fingerprint,
  label,
  labelRul,
  type Named,
  selectColumns,
  unitLabel,
} from "./fleet.js";
export { readFolds } from "./folds-file.js";
export { subsets } from "./manifest.js";
export { loadNasa, loadNasaTraining, type NasaOptions } from "./nasa.js";
export { formatFleet, inputNames, readFleet } from "./nasa-format.js";
export { loadOwn, type OwnOptions } from "./own/dataset.js";
export { labelReadings } from "./own/labels.js";
export { type Readings, type ReadOptions, readReadings } from "./own/readings.js";
export { screenLeaks } from "./own/screen.js";
export { readScores } from "./scores-file.js";
export { type SimulationOptions, simulateDataset } from "./simulate.js";
export { columnName, physicalName, settingsAmong } from "./tables/column-names.js";
export { readNumbers } from "./tables/table.js";
export type { TextFile } from "./tables/text-grid.js";
