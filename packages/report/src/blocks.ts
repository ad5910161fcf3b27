// What a report is made of, whatever it is written as. Every string is plain text, which each format escapes.

export type Cell = string | { readonly text: string; readonly link: string };

export const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

export interface Table {
  /** What its exported files are named after. */
  readonly name: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** An "l" or an "r" for each column. The last one stands for the rest. */
  readonly alignment: string;
}

export const sideOf = ({ alignment }: Table, column: number): string => alignment[column] ?? alignment.at(-1);

/** Any of these parts, in this order. */
export interface Block {
  readonly title?: string;
  readonly table?: Table;
  readonly chart?: { readonly name: string; readonly svg: string };
  readonly code?: string;
  readonly notes?: readonly string[];
  readonly findings?: readonly string[];
  /** A page shows only its title until it is opened. */
  readonly isFolded?: boolean;
}

export interface Section {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Document {
  readonly title: string;
  /** What must be known before anything else is read, such as that the data is simulated. */
  readonly warnings: readonly string[];
  readonly sections: readonly Section[];
}
