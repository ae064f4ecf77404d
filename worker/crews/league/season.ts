/** Reading a league's season from the crew's rows, as the facts that its rules work on. */
import { eq, getTableColumns, type SQL } from "drizzle-orm";
import { attendance, events, results } from "../../../drizzle/crews.ts";
import {
  adjustments,
  entrants,
  leagueHandicaps,
  leagueStarts,
  leagueWeeks,
} from "../../../drizzle/leagues.ts";
import { rounds } from "../../../drizzle/ledger.ts";
import { holesOf } from "../../../golf/course/card.ts";
import { blankCard } from "../../../golf/course/holes.ts";
import { cardFor } from "../../../golf/course/tees.ts";
import { EVENT_HOLES, type MemberId } from "../../../golf/crews/crew.ts";
import type { Result } from "../../../golf/crews/results.ts";
import { awaitsPars, type CardFigures, markedFrom, unmarked } from "../../../golf/league/crew-cards.ts";
import type { LeagueRules } from "../../../golf/league/rules.ts";
import type { LeagueCard, LeaguePlayer, Season, Week } from "../../../golf/league/season.ts";
import { divideRounded } from "../../../golf/math.ts";
import type { LeagueEntrant } from "../../../protocol/crews/league.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import type { EventCard } from "../cards.ts";
import type { Crew } from "../crew.ts";
import type { CrewEvent } from "../events.ts";
import { type Attending, lineUpOf, teeFor } from "../line-up.ts";
import { resultsThatCount } from "../standings.ts";
import type { League, WeekRow } from "./rows.ts";

export interface StoredWeek extends Week {
  event: CrewEvent;
  opens: string | null;
  answers: Attending[];
}

export interface StoredSeason extends Season {
  entrants: LeagueEntrant[];
  weeks: StoredWeek[];
}

interface WeekRows {
  event: CrewEvent;
  row: WeekRow;
  answers: Attending[];
  played: { person: MemberId; result: Result; course: string | null }[];
  fixed: (typeof leagueHandicaps.$inferSelect)[];
  adjusted: (typeof adjustments.$inferSelect)[];
}

function stateOf({ event, played }: WeekRows): Week["state"] {
  if (event.status !== "planned") return event.status === "played" ? "played" : "void";
  return event.outing || played.length > 0 ? "open" : "planned";
}

/** Everybody who is expected has a card, blank or not. Whoever handed in two counts the fuller. */
function cardsOf(crew: Crew, rules: LeagueRules, rows: WeekRows, withBlanks: boolean): LeagueCard[] {
  const { event, answers, fixed } = rows;
  const fullest = rows.played.toSorted((a, b) => a.result.holes.length - b.result.holes.length);
  const played = new Map(fullest.map((each) => [each.person, each]));
  const expected = withBlanks ? lineUpOf(crew, event, answers).playing : [];
  const subbing = new Map(answers.flatMap((row) => (row.playsFor ? [[row.person, row.playsFor]] : [])));
  const course = {
    holes: event.course ? holesOf(event.course) : blankCard(),
    tees: event.course?.tees ?? [],
  };

  function blank(person: MemberId): CardFigures {
    const tee = teeFor(crew, event, person);
    const holes = EVENT_HOLES[event.holes].slice(0, rules.holes);
    return unmarked(cardFor(course, [{ tee: tee?.id ?? null }]), holes, tee);
  }
  function handicapOf(person: MemberId, result: Result | undefined): number | null {
    const { handicap = null, agreed } = fixed.find((row) => row.person === person) ?? {};
    if (agreed || rules.handicap.kind !== "index") return handicap;
    // An index is fixed on the card itself, where it is converted for the tee that was played.
    if (!result || result.handicap === null) return null;
    return (
      100 *
      divideRounded(result.round.strokes * Math.min(rules.holes, result.round.holes), result.round.holes)
    );
  }
  return [...new Set([...(event.sheet?.flat() ?? []), ...played.keys(), ...expected])]
    .filter((person) => played.has(person) || expected.includes(person))
    .map((person) => {
      const { result, course: name } = played.get(person) ?? {};
      const absentee = subbing.get(person);
      return {
        ...(result ? markedFrom(result, rules.holes) : blank(person)),
        person,
        // Somebody who turns up after all plays for themselves.
        playsFor: absentee && !played.has(absentee) ? absentee : null,
        handicap: handicapOf(person, result),
        course: name ?? event.course?.name ?? null,
      };
    });
}

function weekOf(crew: Crew, rules: LeagueRules, rows: WeekRows, ahead: boolean): StoredWeek {
  const { event, row, answers, fixed, adjusted } = rows;
  const { kind, part, opens, matches, teams, lineUps } = row;
  const state = stateOf(rows);
  return {
    ...{ id: event.id, date: event.date, event, answers, kind, part, opens, matches, teams, state },
    officialAfter: event.officialAfter,
    lineUps: lineUps ?? undefined,
    cards: cardsOf(crew, rules, rows, state === "open" || (ahead && state === "planned")),
    absent: Object.fromEntries(
      fixed.flatMap(({ person, handicap }) => (handicap === null ? [] : [[person, handicap]])),
    ),
    agreed: fixed.filter(({ agreed }) => agreed).map(({ person }) => person),
    adjustments: adjusted.map(({ id, entrant, kind, points, note }) => ({ id, entrant, kind, points, note })),
  };
}

async function readWeeks(env: Env, which: SQL, live: EventCard[]): Promise<WeekRows[]> {
  const db = dbOf(env);
  const of = (table: typeof attendance | typeof results | typeof leagueHandicaps | typeof adjustments) =>
    eq(table.eventId, events.id);
  const [listed, weeks, answers, stored, fixed, adjusted] = await db.batch([
    db.select().from(events).where(which).orderBy(events.startsAt, events.id),
    db
      .select(getTableColumns(leagueWeeks))
      .from(events)
      .innerJoin(leagueWeeks, eq(leagueWeeks.eventId, events.id))
      .where(which),
    db.select(getTableColumns(attendance)).from(events).innerJoin(attendance, of(attendance)).where(which),
    db
      .select({ ...getTableColumns(results), course: rounds.course })
      .from(events)
      .innerJoin(results, of(results))
      .leftJoin(rounds, eq(rounds.id, results.source))
      .where(which),
    db
      .select(getTableColumns(leagueHandicaps))
      .from(events)
      .innerJoin(leagueHandicaps, of(leagueHandicaps))
      .where(which),
    db
      .select(getTableColumns(adjustments))
      .from(events)
      .innerJoin(adjustments, of(adjustments))
      .where(which)
      .orderBy(adjustments.at),
  ]);
  const courses = new Map([
    ...stored.map(({ source, course }) => [source, course] as const),
    ...live.map(({ round, cells }) => [round, cells.course?.name ?? null] as const),
  ]);
  const played = resultsThatCount(stored, live).map((each) => ({
    ...each,
    course: courses.get(each.source) ?? null,
  }));
  const byEvent = <Row extends { eventId: string }>(all: Row[]) => {
    const grouped = Map.groupBy(all, ({ eventId }) => eventId);
    return (event: CrewEvent): Row[] => grouped.get(event.id) ?? [];
  };
  const [rowIn, answersIn, playedIn] = [byEvent(weeks), byEvent(answers), byEvent(played)];
  const [fixedIn, adjustedIn] = [byEvent(fixed), byEvent(adjusted)];
  return listed.flatMap((event) =>
    rowIn(event).map((row) => ({
      ...{ event, row, answers: answersIn(event), played: playedIn(event) },
      ...{ fixed: fixedIn(event), adjusted: adjustedIn(event) },
    })),
  );
}

/** One week alone. While it is still ahead, those who are expected have blank cards. */
export async function loadWeek(
  env: Env,
  crew: Crew,
  { rules }: League,
  event: string,
  live: EventCard[] = [],
): Promise<StoredWeek | undefined> {
  const [rows] = await readWeeks(env, eq(events.id, event), live);
  return rows && weekOf(crew, rules, rows, true);
}

/** Whose cards a week cannot score until their pars are entered. */
export async function awaitingPars(env: Env, event: string, live: EventCard[]): Promise<MemberId[]> {
  const [rows] = await readWeeks(env, eq(events.id, event), live);
  return rows?.played.flatMap(({ person, result }) => (awaitsPars(result) ? person : [])) ?? [];
}

/** Where everybody plays the field for themselves, a regular is entered just by being in the crew. */
export async function loadEntrants(
  env: Env,
  crew: Crew,
  { season, rules }: League,
): Promise<LeagueEntrant[]> {
  const { seasonId, ...columns } = getTableColumns(entrants);
  const listed = await dbOf(env)
    .select(columns)
    .from(entrants)
    .where(eq(seasonId, season))
    .orderBy(entrants.seed, entrants.id);
  if (rules.scoring.kind === "matches" || rules.teamSize > 1 || season !== crew.season) return listed;
  const entered = new Set(listed.flatMap(({ people }) => people));
  const others = crew.members.filter(({ id, role }) => role === "regular" && !entered.has(id));
  return [
    ...listed,
    ...others.map(({ id, flight }) => ({
      id,
      name: null,
      people: [id],
      division: null,
      flight,
      seed: listed.length,
    })),
  ];
}

/** Every member is a player, since any of them may sub. `live` puts cards in play in place of what is stored of them. */
export async function loadSeason(
  env: Env,
  crew: Crew,
  league: League,
  live: EventCard[] = [],
): Promise<StoredSeason> {
  const { season, rules } = league;
  const [listed, starts, weeks] = await Promise.all([
    loadEntrants(env, crew, league),
    dbOf(env).select().from(leagueStarts).where(eq(leagueStarts.seasonId, season)),
    readWeeks(env, eq(events.seasonId, season), live),
  ]);
  const startOf = new Map(starts.map((row) => [row.person, row]));
  const players = crew.members.map(({ id, role, playing, quota }): LeaguePlayer => {
    const fromRoster = rules.handicap.kind === "quota" && quota !== null ? quota * 100 : null;
    const { start, past = [] } = startOf.get(id) ?? {};
    return { id, guest: role === "guest", index: playing, start: start ?? fromRoster, past };
  });
  return { players, entrants: listed, weeks: weeks.map((rows) => weekOf(crew, rules, rows, false)) };
}
