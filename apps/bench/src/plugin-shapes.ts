import { InputError, searchSpaceSchema, validate } from "@pdmbench/core";
import type { Registry } from "@pdmbench/study";
import { z } from "zod";

const method = z.custom((value) => typeof value === "function", "It must be a function");
const schema = z.custom(
  (value) => typeof (value as z.ZodType | undefined)?.safeParse === "function",
  "It must be a zod schema, such as z.object({})",
);
const name = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,59}$/u, "Use up to 60 letters, digits and hyphens");

/** Each kind is known by the method that only it has. */
const kinds = {
  optimizers: { noun: "optimizer", sign: "start", shape: z.object({ name, options: schema, start: method }) },
  resamplers: { noun: "resampler", sign: "resample", shape: z.object({ name, options: schema, resample: method }) },
  classifiers: {
    noun: "classifier",
    sign: "fit",
    shape: z.object({
      name,
      implementation: z.string(),
      objectives: z.array(z.enum(["failure", "rul"])).optional(),
      scale: z.enum(["probability", "margin"]),
      params: schema,
      space: searchSpaceSchema,
      fit: method,
      scoreMany: method.optional(),
      load: method,
    }),
  },
};

export type Kind = keyof typeof kinds;

export const nounOf = (kind: Kind): string => kinds[kind].noun;

export interface Exported {
  readonly kind: Kind;
  readonly value: Registry[Kind][number];
}

/** The optimizers, classifiers and resamplers among a module's exports, alone or in arrays, each with its shape checked. */
export function pluginsAmong(exports: Readonly<Record<string, unknown>>, source: string): Exported[] {
  const found = [...new Set(Object.values(exports).flat())].flatMap((value) => {
    if (typeof value !== "object" || value === null) return [];
    const kind = (Object.keys(kinds) as Kind[]).find((each) => kinds[each].sign in value);
    if (!kind) return [];
    validate<unknown>(kinds[kind].shape, value, `The ${nounOf(kind)} of plug-in ${source}`);
    return { kind, value } as Exported;
  });
  if (found.length > 0) return found;
  throw new InputError(
    `Plug-in ${source} exports no optimizer, classifier or resampler. Each is an object with a name, and with start, fit or resample.`,
  );
}
