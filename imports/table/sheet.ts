import { t } from "../../words/translate.ts";

export interface Row {
  /** The row's number as a spreadsheet shows it, from 1. */
  line: number;
  /** Tidied text. An empty cell is "", and a row may be shorter than its neighbours. */
  cells: string[];
}

export interface Worksheet {
  /** The name on a workbook's tab. Null for a text file. */
  tab: string | null;
  /** Only the rows that hold something: a jump in `line` marks empty ones. */
  rows: Row[];
}

/** "A" for 0, "AA" for 26. */
export const columnLetters = (column: number): string =>
  (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const widthOf = (rows: Row[]): number =>
  rows.reduce((width, row) => Math.max(width, row.cells.length), 0);

/** Where a row is, as a message says it. */
export const placeOf = (sheet: Pick<Worksheet, "tab">, row: Row): string =>
  sheet.tab === null ? t`Row ${row.line}` : t`${sheet.tab}, row ${row.line}`;
