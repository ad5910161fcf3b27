export const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

export const count = (value: number): string => value.toLocaleString("en");
