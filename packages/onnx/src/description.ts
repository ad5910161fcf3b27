import { InputError, messageOf, validate } from "@pdmbench/core";
import { z } from "zod";

/** The key in a model's `metadata_props` whose value is its description, as JSON. */
export const METADATA_KEY = "pdmbench";

export const layouts = { "time-major": "tbc", "batch-first": "btc", "channels-first": "bct" } as const;

const schema = z
  .strictObject({
    inputs: z.array(z.string()).min(1),
    offset: z.array(z.number()),
    scale: z.array(z.number().refine((scale) => scale !== 0, "A scale cannot be 0. Give a constant column 1")),
    output: z.enum(["logit", "probability", "rul"]),
    // Needed only where the graph does not tell.
    window: z.int().min(1).max(10_000).optional(),
    layout: z.enum(Object.keys(layouts) as (keyof typeof layouts)[]).optional(),
    outputName: z.string().optional(),
  })
  .refine(
    ({ inputs, offset, scale }) => offset.length === inputs.length && scale.length === inputs.length,
    "offset and scale each need one number for each input",
  );

/** What a graph cannot say of itself. The network is given (value - offset) / scale for each of `inputs`. */
export type Description = z.output<typeof schema>;

export function parseDescription(json: string, place: string): Description {
  let content: unknown;
  try {
    content = JSON.parse(json);
  } catch (error) {
    throw new InputError(`${place} is not JSON (${messageOf(error).replace(/\s+/g, " ")}).`);
  }
  return validate(schema, content, place);
}

/** The error for a model without a description. Its blanks are not valid, so none can be left in by mistake. */
export function undescribed(path: string, width: number | undefined, unknown: readonly string[]): InputError {
  const blanks = (blank: string): string[] => new Array(width ?? 2).fill(blank);
  const fields = {
    inputs: blanks("<column>"),
    offset: blanks("<number>"),
    scale: blanks("<number>"),
    output: "<logit, probability or rul>",
    ...(unknown.includes("window") && { window: "<cycles>" }),
    ...(unknown.includes("layout") && { layout: `<${Object.keys(layouts).join(", ")}>` }),
  };
  const lines = Object.entries(fields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return new InputError(
    `${path} does not say which columns it reads, how they are scaled or what it outputs. It is given (value - offset) / scale, and NASA's columns are setting1 to setting3 and s1 to s21. Fill this in, and save it as ${path}.json:\n{\n${lines.join(",\n")}\n}`,
  );
}
