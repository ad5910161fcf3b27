// `pnpm new:optimizer` adds to this list.
import type { Optimizer } from "@pdmbench/core";
import { bayes } from "@pdmbench/optimizer-bayes";
import { grid, randomSearch } from "@pdmbench/optimizer-grid";
import { gwo } from "@pdmbench/optimizer-gwo";
import { pso } from "@pdmbench/optimizer-pso";
import { tpe } from "@pdmbench/optimizer-tpe";

export const optimizers: readonly Optimizer[] = [grid, randomSearch, gwo, bayes, pso, tpe];
