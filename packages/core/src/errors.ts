import { closest, distance } from "fastest-levenshtein";

/** The input is at fault. The message names the place, the cause and the way out, and is shown without a stack. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The error for a name that is not among the known ones, with the nearest if it is near. */
export function unknownName(kind: string, name: string, known: readonly string[], place = ""): InputError {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  const typed = name.toLowerCase();
  const nearest = lowered.find((candidate) => typed !== "" && candidate.startsWith(typed)) ?? closest(typed, lowered);
  const isNear = nearest !== undefined && (nearest.startsWith(typed) || distance(typed, nearest) <= nearest.length / 2);
  const suggestion = isNear ? ` Did you mean "${known[lowered.indexOf(nearest)]}"?` : "";
  return new InputError(
    `${place && `${place}: `}Unknown ${kind} "${name}".${suggestion} Known: ${known.join(", ") || "none"}.`,
  );
}

/** The item of that name, in any letter case. */
export function findByName<Item extends { readonly name: string }>(
  kind: string,
  name: string,
  items: readonly Item[],
): Item {
  const found = items.find((item) => item.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw unknownName(
    kind,
    name,
    items.map((item) => item.name),
  );
}
