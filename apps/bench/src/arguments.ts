import { InvalidArgumentError } from "commander";

export function names(text: string, earlier: string[] = []): string[] {
  const items = text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError("Give one or more names, separated by commas.");
  return [...earlier, ...items];
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function namedFile(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, name, path] = text.match(/^(.[^=]*)=(.+)$/s) ?? [];
  if (!path) throw new InvalidArgumentError("Give a name and a file, such as mine=path/to/file.");
  return [...earlier, [name.trim(), path]];
}

export const whole =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}
