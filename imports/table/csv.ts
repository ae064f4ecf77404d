import Papa from "papaparse";
import { t } from "../../words/translate.ts";
import { ReadError } from "./errors.ts";
import type { Row } from "./sheet.ts";
import { tidy } from "./words.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_CHARACTERS = 64 * 1024;

/** Mends two habits that a strict parser misreads: a space before a quoted cell, and `"Big" Al`. */
function mendQuotes(text: string, separator: string): string {
  const edge = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const quoted = `("[^"]*(?:""[^"]*)*") *(?=${edge}|$)`;
  const loose = `("[^"\\n]*"[^${edge}\\n]*)`;
  return text.replace(
    new RegExp(`(?<=^|${edge}) *(?:${quoted}|${loose})`, "gm"),
    (_, whole?: string, part?: string) => whole ?? `"${part?.replaceAll('"', '""')}"`,
  );
}

const split = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(delimiter === " " ? text : mendQuotes(text, delimiter), { delimiter, newline: "\n" });

/** Names hold spaces too, so spaces separate only if the header has nothing else and the rows agree with it. */
function isSpaced(sample: string): boolean {
  const [header = [], ...rows] = split(sample.trim(), " ").data.slice(0, 50);
  const agree = rows.length > 0 && rows.every((row) => row.length === header.length);
  return agree && header.length > 2 && !/[,;\t|]/.test(header.join(""));
}

/**
 * The separator that makes the most cells in rows free of the others. Papa Parse's own guess wants rows of
 * equal length, so title rows, decimal commas and lists in a cell mislead it.
 */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  if (isSpaced(sample)) return " ";
  const isClean = (cell: string): boolean => !/[;\t|]|(?<!\d),|,(?!\d+$)/.test(cell);
  const weigh = (row: string[]): number => (row.length < 2 ? 0 : row.every(isClean) ? row.length : 1);
  return SEPARATORS.map((separator) => ({
    separator,
    weight: split(sample, separator).data.reduce((weight, row) => weight + weigh(row), 0),
  })).reduce((best, next) => (next.weight > best.weight ? next : best)).separator;
}

/** Excel's way of keeping a value as text is `="007"`. */
const cellOf = (text: string): string => tidy(text.startsWith('="') ? text.replace(/^="(.*)"$/, "$1") : text);

/** The rows of separated text, whose lines end in "\n". */
export function parseCsv(text: string): Row[] {
  const [declaration = "", declared] = /^"?sep=(.)"?[,;\t]*$/im.exec(text.slice(0, 200)) ?? [];
  const body = text.replace(declaration, "");
  const { data, errors } = split(body, declared ?? separatorOf(body));
  const [unclosed] = errors.filter((error) => error.type === "Quotes");
  if (unclosed) {
    throw new ReadError(
      t`Row ${(unclosed.row ?? 0) + 1} opens a quotation mark (") and does not close it. Remove it or close it.`,
    );
  }
  return data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(cellOf) }))
    .filter((row) => row.cells.some(Boolean));
}
