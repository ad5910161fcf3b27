export { loadPlugins, type Plugin } from "./plugins.js";
export { registry } from "./registry.js";
