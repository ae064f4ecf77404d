/** Golf League Tracker's schedule: a row a week, with a match such as "10 v 14" under each tee time. */

import { t } from "../../words/translate.ts";
import { roleOf } from "../scores/sheets/roles.ts";
import { settleDates } from "../table/date-order.ts";
import { quote, type Warn } from "../table/errors.ts";
import { findHeader } from "../table/header.ts";
import { parseNumber } from "../table/numbers.ts";
import { placeOf, type Worksheet } from "../table/sheet.ts";
import { isBlank, vocabulary } from "../table/words.ts";

export interface Fixture {
  place: string;
  number: number;
  date: string | null;
  course: string | null;
  isFun: boolean;
  /** Each match's two teams. */
  matches: [string, string][];
}

const fieldOf = vocabulary({
  round: "round, week",
  type: "type",
  date: "date",
  course: "course",
  side: "side",
});
const MATCH = /^(\d+) ?vs?\.? ?(\d+)$/i;

export function readSchedule(sheet: Worksheet, warn: Warn): Fixture[] | undefined {
  const { columns = {}, headings = [], body = [] } = findHeader(sheet.rows, fieldOf) ?? {};
  const { round, type, date, course = -1, side } = columns;
  if (round === undefined || type === undefined || date === undefined || side === undefined) return undefined;
  if (headings.some((heading) => roleOf(heading) === "player")) return undefined;
  const named = Object.values(columns);
  const weeks = body.flatMap((row) => {
    const number = parseNumber(row.cells[round] ?? "");
    const slots = row.cells.filter((cell, column) => !named.includes(column) && !isBlank(cell));
    if (number === undefined && slots.some((cell) => MATCH.test(cell)))
      warn(t`${placeOf(sheet, row)}: Skipped: its round has no number.`);
    return number === undefined ? [] : { row, number, slots };
  });
  if (!weeks.some(({ slots }) => slots.some((cell) => MATCH.test(cell)))) return undefined;
  const texts = weeks.map(({ row }) => row.cells[date] ?? "");
  // It writes the month first, unless a spreadsheet has plainly turned its dates round.
  const evident = settleDates(texts);
  const { dates } = evident.question ? settleDates(texts, "month-first") : evident;
  return weeks.map(({ row, number, slots }) => ({
    place: placeOf(sheet, row),
    number,
    date: dates.get(row.cells[date] ?? "") ?? null,
    course: row.cells[course] || null,
    isFun: /^fun\b/i.test(row.cells[type] ?? ""),
    matches: slots.flatMap((cell): Fixture["matches"] => {
      const [, a, b] = MATCH.exec(cell) ?? [];
      if (!a || !b)
        warn(t`${placeOf(sheet, row)}: Skipped: ${quote(cell)} is not a match such as "10 v 14".`);
      return a && b ? [[a, b]] : [];
    }),
  }));
}
