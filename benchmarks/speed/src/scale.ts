// Times one fit and its scoring for every model, on a simulated fleet of FD001's size and of ten times that.
import { fileURLToPath } from "node:url";
import { alignColumns, fit } from "@pdmbench/core";
import { label, simulateDataset } from "@pdmbench/data";
import { applyScaling, fitScaling } from "@pdmbench/preprocessing";
import { all13 } from "@pdmbench/suites";
import { registry } from "pdmbench";
import { machine, measure } from "./processes.js";

const [name, engines] = process.argv.slice(2);

if (engines) {
  const { train, test } = simulateDataset({ engines: Number(engines), regimes: 1 });
  const scaling = fitScaling("min-max", train);
  const [training, held] = [train, test].map((fleet) => applyScaling(scaling, label(fleet, 30)));
  const { params = {}, grid = {} } = all13.models.find((model) => model.name === name) ?? {};
  const first = Object.fromEntries(Object.entries(grid).map(([key, values]) => [key, values[0]]));
  const classifier = registry.classifiers.find((each) => each.name === name) ?? registry.classifiers[0];
  const start = performance.now();
  await (await fit(classifier, training, { ...params, ...first })).score(held);
  console.log(JSON.stringify([(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1000]));
} else {
  const rows = [];
  for (const model of all13.models) {
    const sizes: number[][] = [];
    // Each in a process of its own, so that its peak memory is its own.
    for (const count of ["100", "1000"])
      sizes.push(
        JSON.parse((await measure(process.execPath, [fileURLToPath(import.meta.url), model.name, count])).output),
      );
    const [[seconds, megabytes], [longer, larger]] = sizes;
    rows.push([
      model.name,
      seconds.toFixed(2),
      longer.toFixed(2),
      `${(longer / seconds).toFixed(0)}x`,
      megabytes.toFixed(0),
      larger.toFixed(0),
    ]);
  }
  const header = ["Model", "100 engines (s)", "1,000 engines (s)", "Growth", "100 engines (MB)", "1,000 engines (MB)"];
  console.log(`SIMULATED fleets: ${machine()}\n\n${alignColumns([header, ...rows], "lrrrrr")}`);
}
