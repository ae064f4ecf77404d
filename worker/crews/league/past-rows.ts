/** An imported season, as the same rows that one played here would have left. */

import { attendance, events, results } from "../../../drizzle/crews.ts";
import { entrants, leagueHandicaps, leagueStarts, leagueWeeks } from "../../../drizzle/leagues.ts";
import { holesOf } from "../../../golf/course/card.ts";
import { ALL_HOLES, blankCard, parOf } from "../../../golf/course/holes.ts";
import { EVENT_HOLES, type EventHoles } from "../../../golf/crews/crew.ts";
import {
  nameOfSide,
  type PastSeason,
  type PastWeek,
  published,
  resultFrom,
} from "../../../golf/league/past-season.ts";
import type { ScoredSeason } from "../../../golf/league/score-season.ts";
import { inLots, sum } from "../../../golf/math.ts";
import type { SavedCourse } from "../../../protocol/courses/courses.ts";
import type { NewPastSeason } from "../../../protocol/crews/past-season.ts";
import { t } from "../../../words/translate.ts";
import { inserting } from "../../db.ts";
import type { Crew } from "../crew.ts";
import { momentOf } from "../dates.ts";
import { TYPED } from "../standings.ts";

/** D1 takes a value of at most 2 MB, and a card of 18 holes is under 2 kB. */
const CARDS_A_STATEMENT = 500;
const GROUP = 4;

/** With members' ids in place of the request's own. */
export function withMembers({ sides, weeks }: NewPastSeason, ids: Map<string, string>): PastSeason {
  const idOf = (key: string): string => ids.get(key) ?? key;
  return {
    sides: sides.map(({ id, team, people }) => ({ id: idOf(id), team, people: people.map(idOf) })),
    weeks: weeks
      .toSorted((a, b) => a.date.localeCompare(b.date))
      .map((week) => ({
        ...week,
        points: {},
        matches: week.matches.map(({ a, b }) => ({ a: idOf(a), b: b && idOf(b) })),
        lineUps: Object.fromEntries(
          Object.entries(week.lineUps).map(([side, people]) => [idOf(side), people.map(idOf)]),
        ),
        cards: week.cards.map((card) => ({
          ...{ ...card, course: null, prizes: 0 },
          ...{ person: idOf(card.person), playsFor: card.playsFor && idOf(card.playsFor) },
        })),
      })),
  };
}

function courseOf({ course: name, cards }: PastWeek, crew: Crew): SavedCourse | null {
  const own = new Map(cards.flatMap(({ holes }) => holes).map((hole) => [hole.number, hole]));
  if (own.size === 0 && !name) return crew.course;
  return {
    ...{ id: "imported", name: name ?? crew.course?.name ?? t("Home course"), source: "typed" },
    ...{ city: null, state: null, place: null, tees: [] },
    pars: ALL_HOLES.map((number) => own.get(number)?.par ?? null),
    // Each card keeps its own, and two nines may both be rated from 1 to 9.
    ratings: ALL_HOLES.map(
      (number) => cards[0]?.holes.find((hole) => hole.number === number)?.rating ?? null,
    ),
  };
}

function holesIn({ cards }: PastWeek, length: number): EventHoles {
  if (length === 18) return "all";
  return (cards.flatMap(({ holes }) => holes)[0]?.number ?? 1) > 9 ? "back" : "front";
}

export function seasonRows(
  db: D1Database,
  crew: Crew,
  { id: seasonId, zone }: { id: string; zone: string },
  past: PastSeason,
  { rules, weeks: scored }: ScoredSeason,
): D1PreparedStatement[] {
  const usual = { holes: crew.course ? holesOf(crew.course) : blankCard() };
  const weeks = past.weeks.map((week, at) => {
    const { date } = week;
    return {
      ...{ ...week, eventId: scored[at]?.week.id ?? "", handicaps: scored[at]?.handicaps ?? {} },
      holes: holesIn(week, rules.holes),
      startsAt: momentOf({ date, time: null, zone }),
    };
  });
  const cards = weeks.flatMap((week) => week.cards.map((card) => ({ card, week })));
  const played = cards.map(({ card, week: { eventId, handicaps, holes } }) => {
    const par = sum(EVENT_HOLES[holes].map((hole) => parOf(usual, hole)));
    const result = resultFrom(rules, card, handicaps[card.person]?.handicap ?? 0, par);
    return { eventId, person: card.person, source: TYPED, result };
  });
  const answers = cards.map(({ card: { person, playsFor }, week: { eventId, startsAt: answeredAt } }) => ({
    eventId,
    person,
    playsFor,
    answeredAt,
    answer: "in" as const,
  }));
  const handicaps = weeks.flatMap(({ eventId, cards, handicaps }) => {
    const stated = new Set(cards.flatMap(({ person, handicap }) => (handicap === null ? [] : person)));
    // Under the index rule a card's handicap is read from its result, so that one too has to be settled.
    const isAgreed = (person: string): boolean => stated.has(person) || rules.handicap.kind === "index";
    return Object.entries(handicaps).map(([person, { handicap }]) => ({
      eventId,
      person,
      handicap,
      agreed: isAgreed(person),
    }));
  });
  return [
    inserting(
      db,
      entrants,
      past.sides.map((side, seed) => ({
        seasonId,
        seed,
        id: side.id,
        people: side.people,
        name: nameOfSide(side),
      })),
    ),
    inserting(
      db,
      leagueStarts,
      [...new Map(published(past).reverse())].map(([person, start]) => ({ seasonId, person, start })),
    ),
    inserting(
      db,
      events,
      weeks.map((week) => ({
        ...{ id: week.eventId, crewId: crew.id, seasonId, name: week.name, status: "played" as const },
        ...{ date: week.date, zone, startsAt: week.startsAt, officialAfter: week.officialAfter },
        ...{ course: courseOf(week, crew), holes: week.holes, play: crew.play, bets: [] },
        // Of two partners with one handicap, the one listed first plays the low match.
        sheet: inLots(
          week.cards.map(({ person }) => person),
          GROUP,
        ),
      })),
    ),
    inserting(db, leagueWeeks, weeks),
    inserting(db, attendance, answers),
    inserting(db, leagueHandicaps, handicaps),
    ...inLots(played, CARDS_A_STATEMENT).map((lot) => inserting(db, results, lot)),
  ];
}
