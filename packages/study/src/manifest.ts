import { availableParallelism, cpus, totalmem } from "node:os";
import type { Manifest, VariantRecord } from "@pdmbench/run-folder";
import type { Plan } from "./plan.js";
import { asData } from "./suite.js";

/** What the folder holds once the plan is added to it. */
export function extendManifest(earlier: Manifest | undefined, plan: Plan): Manifest {
  const place = ({ from }: VariantRecord): number => plan.suite.variants.findIndex(({ name }) => name === from[0]);
  const added = [...plan.arms, ...plan.imported.map(({ finished }) => finished)]
    .map(({ model }) => model)
    .filter((model) => !plan.suite.models.some(({ name }) => name === model));
  return {
    study: plan.study,
    suite: asData(plan.suite),
    quick: plan.quick,
    datasets: merge(earlier?.datasets, plan.datasets, ({ name }) => name),
    variants: merge(earlier?.variants, plan.variants, (variant) => String(place(variant)).padStart(9) + variant.suffix),
    addedModels: [...new Set([...(earlier?.addedModels ?? []), ...added])].sort(),
    seeds: [...new Set([...(earlier?.seeds ?? []), ...plan.seeds])].sort((a, b) => a - b),
    status: "running",
    checksums: {},
    runs: earlier?.runs ?? [],
  };
}

/** The earlier items and the new, each name once. */
function merge<Item extends { name: string }>(
  earlier: readonly Item[] = [],
  added: readonly Item[],
  order: (item: Item) => string,
): Item[] {
  return [...new Map([...earlier, ...added].map((item) => [item.name, item])).values()].sort((a, b) =>
    order(a) < order(b) ? -1 : 1,
  );
}

export function describeMachine(): Manifest["runs"][number]["machine"] {
  return {
    platform: `${process.platform}-${process.arch}`,
    cpu: cpus()[0]?.model ?? "",
    cores: availableParallelism(),
    memory: totalmem(),
  };
}
