export { cacheFolder, type FetchOptions, fetchNasa } from "./download.js";
export { type Dataset, type Fleet, filterRows, fingerprint, label, labelRul, selectColumns } from "./fleet.js";
export { subsets } from "./manifest.js";
export { loadNasa, type NasaOptions } from "./nasa.js";
export { formatFleet, inputNames, readFleet, type TextFile } from "./nasa-format.js";
export { type SimulationOptions, simulateDataset } from "./simulate.js";
export { readNumbers } from "./table.js";
