import { z } from "zod";
import { classWeightParam } from "./class-weight.js";

/** Shared by XGBoost's library and the built-in trees that stand in for it, so that a suite runs on either. */
export const xgboostParams = z.strictObject({
  rounds: z.int().positive().default(100),
  rate: z.number().positive().default(0.3),
  depth: z.int().min(1).max(30).default(6),
  minChildWeight: z.number().nonnegative().default(1),
  lambda: z.number().nonnegative().default(1),
  classWeight: classWeightParam,
});

export type XgboostParams = z.output<typeof xgboostParams>;
