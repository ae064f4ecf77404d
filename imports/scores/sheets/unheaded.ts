/** A sheet with no headings, whose rows explain themselves: a run of scores, then the number that is their sum. */
import { sum } from "../../../golf/math.ts";
import { t } from "../../../words/translate.ts";
import { findDate } from "../../table/dates.ts";
import type { Warn } from "../../table/errors.ts";
import { parseNumber } from "../../table/numbers.ts";
import { placeOf, type Row } from "../../table/sheet.ts";
import { isBlank } from "../../table/words.ts";
import type { Draft } from "../draft.ts";
import type { Block } from "./blocks.ts";
import { areStrokes } from "./lines.ts";
import { isLikeACourse } from "./titles.ts";

/** The scores of the nine that starts at `from`, if the number after them is their sum. */
function nineAt(numbers: number[], from: number, length = 9): number[] | undefined {
  const scores = numbers.slice(from, from + length);
  return numbers[from + length] === sum(scores) && areStrokes(scores.map(String)) ? scores : undefined;
}

/** Eighteen and their total, two nines and theirs, or one nine. Without a total, only a run of just 9 or 18. */
function scoresIn(cells: string[]): number[] | undefined {
  const numbers = cells.map((cell) => parseNumber(cell) ?? Number.NaN);
  for (const from of numbers.keys()) {
    const front = nineAt(numbers, from);
    const scores = nineAt(numbers, from, 18) ?? (front && [...front, ...(nineAt(numbers, from + 10) ?? [])]);
    if (scores) return scores;
  }
  const all = numbers.filter((number) => !Number.isNaN(number));
  return [9, 18].includes(all.length) && all.every((score) => score >= 1 && score <= 15) ? all : undefined;
}

const wordsIn = ({ cells }: Row): string[] =>
  cells.filter((cell) => /\p{L}{2}/u.test(cell) && !isBlank(cell) && !findDate(cell));

/** Undefined unless most rows are such rounds. */
export function readUnheaded(block: Block, warn: Warn): Draft[] | undefined {
  const rows = block.body.filter(({ cells }) => cells.filter(Boolean).length > 2);
  const scores = rows.map(({ cells }) => scoresIn(cells));
  if (scores.filter(Boolean).length <= rows.length / 2) return undefined;
  // One row that names a course shows where every row has its course.
  const courseAt = rows.map((row) => wordsIn(row).findIndex(isLikeACourse)).find((at) => at >= 0);
  return rows.flatMap((row, at) => {
    const [place, words, found] = [placeOf(block, row), wordsIn(row), scores[at]];
    if (!found) {
      warn(
        t`${place}: Skipped: no 9 or 18 of its scores add up to a total. Headings would say which is which.`,
      );
      return [];
    }
    return {
      place,
      date: row.cells.find(findDate),
      course: words[courseAt ?? -1],
      player: words.find((_, word) => word !== courseAt),
      holes: new Map(found.map((strokes, hole) => [hole + 1, { strokes: String(strokes) }])),
    };
  });
}
