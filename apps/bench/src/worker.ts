import { type RunTask, serveTasks } from "@pdmbench/study";
import { registry } from "./registry.js";

const runTask: RunTask = serveTasks(registry);

export default runTask;
