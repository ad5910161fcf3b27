import type { ZodType } from "zod";
import { InputError } from "./errors.js";

/** The value with the schema's defaults filled in, or a one-line error that starts with `place`. */
export function validate<Value>(schema: ZodType<Value>, value: unknown, place: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`${place}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}.`);
}
