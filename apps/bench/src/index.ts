export { loadPlugins, type Plugin } from "./plugins.js";
export { openModel, type PredictFileOptions, predictFile } from "./predict.js";
export { registry } from "./registry.js";
