/** A league's lines, put together as a season under its rules. */

import { list, plural } from "#language/grammar.ts";
import { blankCard } from "../../golf/course/holes.ts";
import type { PastSeason, PastWeek } from "../../golf/league/past-season.ts";
import type { LeagueRules } from "../../golf/league/rules.ts";
import type { PersonId } from "../../golf/league/season.ts";
import type { Hole } from "../../golf/round.ts";
import { PAST_LIMITS, TOO_MANY_WEEKS } from "../../protocol/crews/past-season.ts";
import { WEEK } from "../../protocol/durations.ts";
import { t } from "../../words/translate.ts";
import { asSaid } from "../roster/entry.ts";
import type { Warn } from "../table/errors.ts";
import { nameKey } from "./names.ts";
import type { Line, SeasonReading } from "./read.ts";
import { byFrequency, groupsOf, type NamedLine, rosterOf } from "./roster.ts";
import { placeWeek } from "./week.ts";

export interface Choices {
  rules: LeagueRules;
  /** Who each name is, by its `nameKey`. Two spellings may be one person. */
  people: Map<string, PersonId>;
  /** The team that somebody is on today, for files that name none. */
  teamNow(person: PersonId): string | null;
  /** The crew's course, for what the files do not say. */
  course: Hole[] | null;
  /** For files that only number their weeks. */
  firstDate: string;
}

export interface Assembly {
  season: PastSeason;
  /** Each line that could not be placed, with its cause. */
  warnings: string[];
  /** What stops it from being replayed. */
  problem: string | undefined;
  usesFirstDate: boolean;
}

const weeksAfter = (date: string, weeks: number): string =>
  new Date(Date.parse(date) + weeks * WEEK).toISOString().slice(0, 10);

/** A week's number holds a make-up to its week. Where the numbers start again, as in each half, the dates tell more. */
function inWeeks(entries: NamedLine[], warn: Warn): NamedLine[][] {
  const numberOn = new Map(
    entries.flatMap(({ date, week }) => (date && week !== null ? [[date, week]] : [])),
  );
  const byNumber = ({ week, date }: NamedLine) => week ?? numberOn.get(date ?? "") ?? date;
  const byDate = ({ week, date }: NamedLine) => date ?? week;
  const turns = (keyOf: typeof byNumber): number =>
    new Set(entries.map((entry) => `${keyOf(entry)} ${entry.person}`)).size;
  const weeks = groupsOf(entries, turns(byDate) > 1.2 * turns(byNumber) ? byDate : byNumber);
  for (const { place } of weeks.get(null) ?? []) warn(t`${place}: Skipped: it has no week or date.`);
  weeks.delete(null);
  return [...weeks.values()];
}

/** No league averages as much as this for nine holes. */
const MOST_FOR_NINE = 66;

function lengthOf({ round }: Line): number[] {
  if (!round) return [];
  const holes = round.holes.filter(({ strokes }) => strokes !== null).length;
  return [(round.total ? round.total.strokes > MOST_FOR_NINE : holes > 9) ? 18 : 9];
}

function problemWith(
  { lines, fixtures }: SeasonReading,
  { weeks, sides }: PastSeason,
  rules: LeagueRules,
): string | undefined {
  const [length = rules.holes] = byFrequency(lines.flatMap(lengthOf));
  if (lines.length === 0 && fixtures.length > 0)
    return t("This is the schedule. Choose the rounds' results with it.");
  if (weeks.length === 0) return t("No scores were found with a player and a week or date.");
  if (weeks.length > PAST_LIMITS.weeks) return TOO_MANY_WEEKS;
  if (length !== rules.holes)
    return t`These scores are for ${length} holes, and the rules are for ${rules.holes}.`;
  if (sides.length === 0)
    return t`The rules have sides of ${rules.teamSize}, and the files name no teams. Add a Team column.`;
  return undefined;
}

export function assemble(
  reading: SeasonReading,
  { rules, people, teamNow, course, firstDate }: Choices,
): Assembly {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  const whoIs = (name: string | null): PersonId | null =>
    (name && people.get(nameKey(asSaid(name) ?? name))) || null;
  const entries = reading.lines.map((line) => ({
    ...line,
    person: whoIs(line.name),
    absentee: whoIs(line.subFor),
  }));
  const roster = rosterOf(entries, rules.teamSize, teamNow);
  // A card of nine holes serves for both nines.
  const given = (number: number): Hole | undefined =>
    reading.card.find((hole) => hole.number === number) ??
    reading.card.find((hole) => hole.number % 9 === number % 9);
  const holes = (course ?? blankCard()).map(({ number, par, rating }) => ({
    number,
    par: given(number)?.par ?? par,
    rating: given(number)?.rating ?? rating,
  }));
  const setting = { rules, roster, course: { holes }, whoIs, warn };
  const found = inWeeks(entries, warn).map((own) => {
    const [number] = byFrequency(own.flatMap(({ week }) => week ?? []));
    const [date] = byFrequency(own.flatMap((entry) => entry.date ?? []));
    const fixture = reading.fixtures.find((each) =>
      number === undefined ? each.date === date : each.number === number,
    );
    return { own, fixture, number: number ?? fixture?.number, date: date ?? fixture?.date };
  });
  const dated = found.filter(({ date, number }) => date && number !== undefined);
  const first = {
    date: firstDate,
    number: found.reduce((least, { number }) => Math.min(least, number ?? least), 999),
  };
  const dateOf = (number: number): string => {
    const from = dated.findLast((week) => (week.number ?? 0) < number) ?? dated[0] ?? first;
    return weeksAfter(from.date ?? firstDate, number - (from.number ?? 0));
  };
  const weeks = found
    .map(
      ({ own, fixture, number, date }): PastWeek => ({
        ...placeWeek(own, fixture, setting),
        name: number === undefined ? null : t`Week ${number}`,
        date: date ?? dateOf(number ?? 0),
        course: byFrequency(own.flatMap(({ round }) => round?.course ?? []))[0] ?? fixture?.course ?? null,
      }),
    )
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => a.date.localeCompare(b.date));
  const unplayed = reading.fixtures.filter(
    (each) => !each.isFun && !found.some(({ fixture }) => fixture === each),
  );
  if (unplayed.length > 0) {
    const numbers = list(unplayed.map(({ number }) => String(number)));
    warn(t`The schedule's ${plural(unplayed.length, "round")} ${numbers} had no results, and did not count.`);
  }
  const season = { sides: roster.sides, weeks };
  return {
    ...{ season, warnings, problem: problemWith(reading, season, rules) },
    usesFirstDate: dated.length === 0 && found.some(({ date }) => !date),
  };
}
