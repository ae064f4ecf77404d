/** An entry's pars and hole handicaps. */
import { type CardRow, type CourseCard, repeatIn } from "../../golf/course/card.ts";
import { ALL_HOLES } from "../../golf/course/holes.ts";
import { t } from "../../words/translate.ts";
import { quote, ReadError, type Warn } from "../table/errors.ts";
import { parseNumber, wholeWithin } from "../table/numbers.ts";
import { isBlank } from "../table/words.ts";
import type { RawCourse } from "./fields.ts";

type Values = RawCourse["values"];

/** "4 4 3", "4, 4, 3", "4-4-3" or "[4,4,3]". Between commas, a place can be empty. */
function split(list: string): string[] {
  const bare = list.replace(/^['[({ ]+|[\])} ]+$/g, "").replace(/(?<=\d)-(?=\d)/g, " ");
  return bare ? bare.split(/ ?[,;|] ?| /) : [];
}

const cellsOf = (values: Values, row: "pars" | "ratings"): string[] =>
  values[row] === undefined ? ALL_HOLES.map((hole) => values[`${row} ${hole}`] ?? "") : split(values[row]);

const isEmpty = (cell: string): boolean => isBlank(cell) || parseNumber(cell) === 0;

function readRow(cells: string[], holes: number, what: string, least: number, most: number): CardRow {
  return ALL_HOLES.slice(0, holes).map((hole) => {
    const cell = cells[hole - 1] ?? "";
    const value = wholeWithin(parseNumber(cell), least, most);
    if (value !== null || isEmpty(cell)) return value;
    throw new ReadError(t`hole ${hole} has ${what} ${quote(cell)}, which is not from ${least} to ${most}`);
  });
}

function lengthOf(values: Values, pars: string[]): number {
  if (values.pars !== undefined) {
    const stated = parseNumber(values.holes ?? "") ?? pars.length;
    if (pars.length !== 9 && pars.length !== 18)
      throw new ReadError(t`it has ${pars.length} pars, not 9 or 18`);
    if (stated > pars.length) throw new ReadError(t`it has ${stated} holes, but ${pars.length} pars`);
  }
  if (!pars.slice(9).every(isEmpty)) return 18;
  // OpenGolfAPI's `holes` counts only those filled in, and a nine's `par` can be for twice round.
  const isSparse = pars.filter((par) => !isEmpty(par)).length < 5;
  return isSparse && (parseNumber(values.par ?? "") ?? 0) > 45 ? 18 : 9;
}

function readRatings(values: Values, holes: number): CardRow {
  const cells = cellsOf(values, "ratings");
  const isShort = cells.length > 0 && cells.length < holes;
  if (isShort || !cells.slice(holes).every(isEmpty)) {
    throw new ReadError(t`there are ${cells.filter((cell) => !isEmpty(cell)).length} for ${holes} holes`);
  }
  const ratings = readRow(cells, holes, t("handicap"), 1, 18);
  const repeat = repeatIn(ratings);
  if (repeat) throw new ReadError(t`two holes have handicap ${repeat}`);
  return ratings;
}

/** Throws `ReadError` for pars that cannot be used. Broken hole handicaps are left out: the pars still serve. */
export function readCard(values: Values, warn: Warn): Pick<CourseCard, "pars" | "ratings"> {
  const cells = cellsOf(values, "pars");
  if (cells.every(isEmpty)) throw new ReadError(t("it has no pars"));
  const pars = readRow(cells, lengthOf(values, cells), t("par"), 3, 6);
  try {
    return { pars, ratings: readRatings(values, pars.length) };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    warn(t`kept without its hole handicaps, because ${error.message}`);
    return { pars, ratings: pars.map(() => null) };
  }
}
