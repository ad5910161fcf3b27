import { isUtf8 } from "node:buffer";
import { InputError, maxBy } from "@pdmbench/core";
import Papa from "papaparse";
import { isNumberLike } from "./numbers.js";
import { type Grid, MOST_ROWS } from "./sheet.js";

export interface TextFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const SAMPLE_ROWS = 200;
const SAMPLE_BYTES = 2 ** 20;
const CHUNK_CHARACTERS = 2 ** 14;

/** UTF-8 text whose cells are separated by commas, semicolons, tabs, bars or white space. */
export function textGrid({ name, bytes }: TextFile): Grid {
  if (!isUtf8(bytes)) throw new InputError(`${name} is not UTF-8 text. Save it again as UTF-8.`);
  // Its strings take a byte a character, where a TextDecoder's take two and are slower to read. Papa Parse drops a BOM.
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const opening = buffer.toString("utf8", 0, SAMPLE_BYTES);
  const newline = opening.includes("\n") ? "\n" : "\r";
  const start = opening.split(newline, SAMPLE_ROWS).join(newline);
  const spaced = (text: string, delimiter: string): string => (delimiter === " " ? text.replaceAll("\t", " ") : text);
  const tidy = (cells: string[], delimiter: string): string[] =>
    delimiter === " " ? cells.filter((cell) => cell !== "" && cell !== "\r") : cells;
  // The separator is the one that gives the most numbers. White space must clearly win, since names hold it too.
  const readings = [";", "\t", ",", "|", " "].map((mark) => {
    const { data } = Papa.parse<string[]>(spaced(start, mark), { delimiter: mark, newline });
    // The sample may have cut its last row short.
    if (start.length === opening.length && bytes.length > SAMPLE_BYTES && data.length > 1) data.pop();
    const rows = data.map((cells) => tidy(cells, mark));
    const numbers = rows.slice(-20).flat().filter(isNumberLike).length;
    return { delimiter: mark, sample: rows, merit: mark === " " ? numbers / 1.5 : numbers };
  });
  const { delimiter, sample } = maxBy(readings, ({ merit }) => merit);

  let mostRows = 1;
  const end = newline.charCodeAt(0);
  // Past the limit, the count no longer matters.
  for (let at = buffer.indexOf(end); at >= 0 && mostRows <= MOST_ROWS; at = buffer.indexOf(end, at + 1)) mostRows++;
  return {
    name,
    sample,
    mostRows,
    delimiter,
    eachRow(visit) {
      const whole = buffer.toString();
      let line = 0;
      const config: Papa.ParseConfig<string[]> & { chunkSize: number; chunk(rows: Papa.ParseResult<string[]>): void } =
        {
          delimiter,
          newline,
          chunkSize: Math.max(CHUNK_CHARACTERS, Math.ceil(whole.length / 1000)),
          chunk({ data }) {
            // Papa Parse recurses from chunk to chunk, and would keep every one's rows.
            for (const cells of data.splice(0)) visit(tidy(cells, delimiter), ++line);
          },
        };
      Papa.parse(spaced(whole, delimiter), config);
    },
  };
}
