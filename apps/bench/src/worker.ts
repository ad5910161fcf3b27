import { serveTasks } from "@pdmbench/study";
import { loadPlugins } from "./plugins.js";

const expected: readonly { source: string; digest: string }[] = JSON.parse(process.env.PDMBENCH_PLUGINS ?? "[]");
const { registry, plugins } = await loadPlugins(expected.map(({ source }) => source));
const edited = plugins.find(({ digest }, at) => digest !== expected[at].digest);
if (edited) throw new Error(`Plug-in ${edited.source} was changed during the run. Run the command again.`);

const serve: ReturnType<typeof serveTasks> = serveTasks(registry);

export default serve;
