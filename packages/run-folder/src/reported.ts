import { z } from "zod";

/** A paper's figures. They stand beside ours only for the same dataset and horizon, and NASA's own numbers. */
export const reportedSchema = z.strictObject({
  source: z.string(),
  dataset: z.string(),
  horizon: z.int(),
  tables: z.array(
    z.strictObject({
      title: z.string(),
      /** Ours are the mean of at most so many seeds. By default, of all. */
      runs: z.int().positive().optional(),
      /** Each is a metric, `cv` for the best CV score, or `seconds`. */
      columns: z.array(z.string()).min(1),
      rows: z.array(z.strictObject({ model: z.string(), variant: z.string(), figures: z.array(z.number()) })),
    }),
  ),
});
