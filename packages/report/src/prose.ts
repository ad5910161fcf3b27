import wrap from "wrap-ansi";

const WIDTH = 100;

export const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

export const paragraph = (text: string): string => wrap(text, WIDTH);

export const bullets = (findings: readonly string[]): string =>
  findings.map((finding) => `- ${wrap(finding, WIDTH - 2).replaceAll("\n", "\n  ")}`).join("\n");
