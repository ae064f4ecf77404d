/** Brings a sheet into a shape whose rows can be read. */

import { t } from "../../../words/translate.ts";
import type { Warn } from "../../table/errors.ts";
import { type Row, type Worksheet, widthOf } from "../../table/sheet.ts";
import { numbersIn } from "./lines.ts";
import { fieldOf, isScoreColumn, roleOf } from "./roles.ts";

/** Each row costs as much as its header is wide, so without these a small file could take minutes. */
const MOST_COLUMNS = 256;
const LONGEST_CELL = 300;

export function trimmed({ tab, rows }: Worksheet, warn: Warn): Worksheet {
  if (rows.some(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS)) {
    warn(
      tab
        ? t`Only the first ${MOST_COLUMNS} columns of ${tab} were read.`
        : t`Only the first ${MOST_COLUMNS} columns were read.`,
    );
  }
  const trim = (cells: string[]): string[] =>
    cells.slice(0, MOST_COLUMNS).map((cell) => cell.slice(0, LONGEST_CELL));
  return { tab, rows: rows.map(({ line, cells }) => ({ line, cells: trim(cells) })) };
}

/** A card that runs from right to left, with its holes counting down to the word "Hole", turned round. */
function leftToRight(sheet: Worksheet): Worksheet {
  const countsDown = ({ cells }: Row): boolean => {
    const holes = numbersIn(cells);
    const isRun = holes.length >= 9 && holes.every((hole, at) => hole + at === holes[0]);
    return isRun && fieldOf(cells.findLast(Boolean) ?? "") === "hole";
  };
  if (!sheet.rows.some(countsDown)) return sheet;
  const length = widthOf(sheet.rows);
  const mirrored = (cells: string[]): string[] =>
    Array.from({ length }, (_, at) => cells[length - 1 - at] ?? "");
  return { ...sheet, rows: sheet.rows.map(({ line, cells }) => ({ line, cells: mirrored(cells) })) };
}

/** A sheet with a round in each column, headed "Date, Player, H1, H2" down its side, turned to have one in each row. */
function upright(sheet: Worksheet): Worksheet {
  const { tab, rows } = sheet;
  if (rows.length > MOST_COLUMNS) return sheet;
  const side = rows.map(({ cells }) => cells[0] ?? "");
  const holes = side.filter((cell) => /\p{L}/u.test(cell) && isScoreColumn(roleOf(cell)));
  const isSideways =
    holes.length >= 9 && !rows.some(({ cells }) => cells.some((cell) => fieldOf(cell) === "hole"));
  if (!isSideways) return sheet;
  const turned = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");
  return {
    tab,
    rows: Array.from({ length: widthOf(rows) }, (_, column) => ({ line: column + 1, cells: turned(column) })),
  };
}

export const inShape = (sheet: Worksheet, warn: Warn): Worksheet =>
  upright(leftToRight(trimmed(sheet, warn)));
