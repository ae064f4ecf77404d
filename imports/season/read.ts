/** From a league's files to its lines: who scored what, for whom, in which week. No rules are needed yet. */
import { parseHandicap } from "../../golf/handicaps/typed.ts";
import type { Hole } from "../../golf/round.ts";
import { CREW_LIMITS } from "../../protocol/crews/crews.ts";
import { PAST_LIMITS } from "../../protocol/crews/past-season.ts";
import type { PortableRound } from "../../protocol/history/history.ts";
import { t } from "../../words/translate.ts";
import { readEntrant } from "../roster/entry.ts";
import { type Draft, put } from "../scores/draft.ts";
import { finish } from "../scores/finish.ts";
import { type FileReading, type ReadOptions, readDrafts } from "../scores/read.ts";
import { readAcross, scoreCells } from "../scores/sheets/across.ts";
import { blocksOf } from "../scores/sheets/blocks.ts";
import { readLabel } from "../scores/sheets/lines.ts";
import { trimmed } from "../scores/sheets/shape.ts";
import { readBackNine, readText, readWhole } from "../scores/values.ts";
import { quote, ReadError, type Warn } from "../table/errors.ts";
import { parseNumber } from "../table/numbers.ts";
import type { InputFile } from "../table/open.ts";
import type { Worksheet } from "../table/sheet.ts";
import { namesIn } from "./names.ts";
import { type Fixture, readSchedule } from "./schedule.ts";

export interface Line {
  /** Where it is, as a message says it. */
  place: string;
  /** Null for a ghost or the like, whose points are still their team's. */
  name: string | null;
  week: number | null;
  date: string | null;
  team: string | null;
  /** A team or a player. */
  opponent: string | null;
  /** Shared by the lines of one match in a week. */
  match: string | null;
  /** Which matters for a total, whose par it decides. */
  isBackNine: boolean;
  isSub: boolean;
  subFor: string | null;
  /** In hundredths. */
  handicap: number | null;
  points: number | null;
  /** Null for somebody who did not play. */
  round: PortableRound | null;
}

export interface SeasonReading extends FileReading {
  lines: Line[];
  fixtures: Fixture[];
  /** From a sheet that has only the course's card. */
  card: Hole[];
}

export interface SeasonOptions extends ReadOptions {
  /** How many holes a total is for, where the sheet does not say. */
  holes: 9 | 18;
}

/** The absent may have a line too. */
const MOST_LINES = 2 * PAST_LIMITS.cards;

const NOBODY =
  /^(?:ghost|blind(?: draw)?|absent|bye|vacant|forfeit|no show|dummy|phantom)(?: player)?[ \d]*$/i;
const WEEK = /\b(?:w|wk|week|r|rd|rnd|round|event)\b\D{0,9}(\d+)|\b(?:w|wk|week|r|rd|round)(\d+)/i;

const isYardage = (cell: string): boolean => readWhole(cell, 50, 999) !== null;

/** The pars and hole handicaps on a sheet that has nothing else. */
function courseCardIn(sheet: Worksheet): Hole[] | undefined {
  const holes: Draft["holes"] = new Map();
  for (const block of blocksOf(trimmed(sheet, () => {}))) {
    const { roles, body, header } = block;
    const isDown = roles.includes("hole");
    const isOthers = (heading: string, column: number): boolean =>
      roles[column] === "strokes" ||
      roles[column] === "player" ||
      (roles[column] === "ignore" && Boolean(heading) && !readLabel([heading]).kind);
    if (isDown && header.cells.some(isOthers)) return undefined;
    for (const row of body) {
      const under = (role: (typeof roles)[number]): string | undefined => row.cells[roles.indexOf(role)];
      const { kind } = readLabel([row.cells.find(Boolean) ?? ""]);
      const number = readWhole(under("hole"), 1, 18);
      if (number) {
        put(holes, number, "par", under("par"));
        put(holes, number, "rating", under("rating") ?? under("handicap"));
      } else if (kind === "par" || kind === "rating") readAcross(block, row, kind, holes);
      else if (scoreCells(block, row).some((cell) => cell && !isYardage(cell))) return undefined;
    }
  }
  const card = [...holes].map(([number, { par, rating }]) => ({
    number,
    par: readWhole(par, 3, 6),
    rating: readWhole(rating, 1, 18),
  }));
  return card.some(({ par }) => par) ? card : undefined;
}

/** A league's handicap may have two decimals, and a quota may be higher than any handicap. */
function hundredthsIn(text: string): number | undefined {
  const number = parseNumber(text) ?? (parseHandicap(text) ?? Number.NaN) / 10;
  const figure = Math.round(100 * (text.startsWith("+") ? -Math.abs(number) : number));
  return figure >= -1000 && figure <= 7200 ? figure : undefined;
}

function pointsIn(text: string): number | undefined {
  const points = parseNumber(text.replace(/ ?(?:½|1\/2)$/, ".5"));
  return points !== undefined && Math.abs(points) <= 1000 ? points : undefined;
}

function nameIn(text: string | undefined): string | null {
  const entrant = readEntrant(text ?? "", "", () => {});
  return "name" in entrant ? entrant.name : null;
}

function lineOf(draft: Draft, date: string | null, warnOfFile: Warn): Line | undefined {
  const warn: Warn = (warning) => warnOfFile(`${draft.place}: ${warning}`);
  const entrant = readEntrant(draft.player ?? "", "", warn);
  if ("cause" in entrant) return void warn(t`Skipped. ${entrant.cause}`);
  const figure = (
    text: string | undefined,
    read: (text: string) => number | undefined,
    what: string,
  ): number | null => {
    const value = text ? read(text) : null;
    if (value === undefined) warn(t`${quote(text ?? "")} is not ${what}, and was left out.`);
    return value ?? null;
  };
  const isNobody = NOBODY.test(entrant.name);
  const points = figure(draft.points, pointsIn, t("a number of points"));
  const isMarked = draft.total || [...draft.holes.values()].some(({ strokes }) => strokes);
  const [, spaced, joined] = WEEK.exec(draft.note ?? "") ?? [];
  return {
    place: draft.place,
    name: isNobody ? null : entrant.name,
    week: readWhole(spaced ?? joined, 0, 999),
    date,
    team: readText(draft.team),
    opponent: readText(draft.opponent),
    match: readText(draft.match),
    isBackNine: readBackNine(draft.nine),
    isSub: Boolean(draft.sub),
    subFor: nameIn(draft.subFor),
    handicap: figure(draft.quota ?? draft.handicap, hundredthsIn, t("a handicap")),
    points,
    // The league's rules say how many holes a total is for.
    round:
      (!isNobody && (isMarked || points === null) && finish(draft, date, warnOfFile, () => 18)?.round) ||
      null,
  };
}

/** Throws `ReadError` when no file can be read. */
export function readSeason(files: InputFile[], options: SeasonOptions): SeasonReading {
  const [lines, fixtures, card]: [Line[], Fixture[], Hole[]] = [[], [], []];
  const reading = readDrafts(files, options, {
    claim(sheet, warn) {
      const schedule = readSchedule(sheet, warn);
      const holes = schedule ? undefined : courseCardIn(sheet);
      for (const fixture of schedule ?? []) fixtures.push(fixture);
      card.push(...(holes ?? []));
      return Boolean(schedule ?? holes);
    },
    take(draft, date, warn, file) {
      const line = lineOf({ length: String(options.holes), ...draft }, date, warn);
      if (line) lines.push(file ? { ...line, place: `${file}: ${line.place}` } : line);
    },
  });
  if (lines.length > MOST_LINES || namesIn(lines).length > CREW_LIMITS.members) {
    const most = t`${PAST_LIMITS.cards} cards and ${CREW_LIMITS.members} players`;
    throw new ReadError(t`An import takes at most ${most}. Bring one season at a time.`);
  }
  return { ...reading, lines, fixtures, card };
}
