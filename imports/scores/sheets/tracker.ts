/** Golf League Tracker's results of a round. Each hole's cell holds its strokes and then its match points. */

import { t } from "../../../words/translate.ts";
import { asSaid } from "../../roster/entry.ts";
import { findDate } from "../../table/dates.ts";
import type { Warn } from "../../table/errors.ts";
import { parseNumber } from "../../table/numbers.ts";
import { placeOf, type Row, type Worksheet } from "../../table/sheet.ts";
import { keyOf } from "../../table/words.ts";
import { type Draft, type Facts, isHoleNumber, put } from "../draft.ts";
import { addCourse } from "./across.ts";
import { withSub } from "./subs.ts";

const FORMAT = /\s+(?:(?:match|stroke|medal) ?play|stableford|best ?ball|scramble|quota|points)\b.*$/i;
const TEE = /^(.+?) (\d\d(?:[.,]\d)?) ?\/ ?(\d{2,3})$/;
const MOST_POINTS_A_HOLE = 2;

/** "McADAM, PAT" is Pat McAdam. */
const nameIn = (text: string): string =>
  (asSaid(text) ?? text).replace(/\p{Lu}{2,}/gu, (run) =>
    /^(?:II|III|IV)$/.test(run) ? run : run.charAt(0) + run.slice(1).toLowerCase(),
  );

function readTitle(title: string): Facts {
  const [when = "", where = ""] = title.split("|");
  const { readings } = findDate(when.replace(/^.*?#\d+/, "")) ?? {};
  const [, course = where, nine] = /^(.*?)(?: - (front|back)\b.*)?$/i.exec(where.trim()) ?? [];
  const round = /#(\d+)/.exec(when)?.[1];
  return {
    date: readings?.["month-first"] ?? readings?.["day-first"],
    course,
    nine,
    note: round && t`Round ${round}`,
  };
}

/** "2 BRAVO, SAM (Sub) Match Play" is a sub on team 2. */
function readPlayer(label: string, place: string): Draft {
  const [, team, rest = label] = /^(\d+)[ -]+(.*)$/.exec(label) ?? [];
  const draft = withSub({
    team,
    player: rest.replace(FORMAT, "").replace(/(?<=\(sub\)).*/i, ""),
    place,
    holes: new Map(),
  });
  return { ...draft, player: nameIn(draft.player ?? ""), subFor: draft.subFor && nameIn(draft.subFor) };
}

/** A lone figure is the points of a hole that was not played, unless the round has no points by the hole. */
function strokesIn(cells: string[]): (string | undefined)[] {
  const parts = cells.map((cell) => cell.split(" "));
  const areBare =
    parts.every(({ length }) => length === 1) &&
    cells.some((cell) => (parseNumber(cell) ?? 0) > MOST_POINTS_A_HOLE);
  return parts.map(([strokes, points]) => (areBare || points ? strokes : undefined));
}

const labelOf = ({ cells }: Row): string => cells.find(Boolean) ?? "";
const keyIn = (row: Row): string => keyOf(labelOf(row).toLowerCase());

export function readTracker(sheet: Worksheet, warn: Warn): Draft[] | undefined {
  const keys = sheet.rows.map(keyIn);
  const isTitle = (key: string): boolean => key.startsWith("results for round");
  const hasPoints = ({ cells }: Row): boolean =>
    cells.filter((cell) => /^\d+ [\d.]+$/.test(cell)).length >= 9;
  const isKnown = keys.some(isTitle) || sheet.rows.some(hasPoints);
  if (!isKnown || !keys.includes("match results") || !keys.includes("hole")) return undefined;
  const drafts: Draft[] = [];
  let title: Facts = {};
  let card = { headings: [] as string[], course: new Map() as Draft["holes"], tees: [] as Facts[] };
  let holes: { column: number; number: number }[] = [];
  let match: string | undefined;

  function readLine(row: Row): void {
    const figureUnder = (...headings: string[]): string | undefined =>
      headings.map((heading) => row.cells[card.headings.indexOf(heading)]?.split(" ")[0]).find(Boolean);
    const draft: Draft = {
      ...title,
      // The file does not say who played which of several tees.
      ...(card.tees.length === 1 && card.tees[0]),
      ...readPlayer(labelOf(row), placeOf(sheet, row)),
      ...{ match, handicap: figureUnder("hdcp"), points: figureUnder("points", "indiv pts") },
    };
    const strokes = strokesIn(holes.map(({ column }) => row.cells[column] ?? ""));
    for (const [at, { number }] of holes.entries()) put(draft.holes, number, "strokes", strokes[at]);
    addCourse(draft, card.course);
    drafts.push(draft);
  }

  for (const [at, row] of sheet.rows.entries()) {
    const key = keys[at] ?? "";
    if (isTitle(key)) title = readTitle(row.cells.filter(Boolean).join(", "));
    else if (key === "hole") {
      card = { headings: row.cells.map((cell) => keyOf(cell.toLowerCase())), course: new Map(), tees: [] };
      holes = row.cells.flatMap((cell, column) => {
        const number = parseNumber(cell);
        return isHoleNumber(number) ? { column, number } : [];
      });
      match = undefined;
    } else if (key === "par" || key === "handicap") {
      for (const { column, number } of holes)
        put(card.course, number, key === "par" ? key : "rating", row.cells[column]);
    } else if (key === "match results") match = placeOf(sheet, row);
    else if (key.startsWith("tee time")) continue;
    else if (!match) {
      const [, tee, courseRating, slope] = TEE.exec(labelOf(row)) ?? [];
      if (tee) card.tees.push({ tee, courseRating, slope });
    } else if (/^\d+[ -]|,/.test(labelOf(row))) readLine(row);
    else warn(t`${placeOf(sheet, row)}: Skipped: it is not a player's line.`);
  }
  return drafts;
}
