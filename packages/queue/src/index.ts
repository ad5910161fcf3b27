export { type QueueOptions, queueExecutor } from "./executor.js";
export { type ServeOptions, serveQueue } from "./serve.js";
