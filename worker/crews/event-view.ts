/** One event, whole: who is in, the tee sheet and the results. */
import { and, eq, ne, sql } from "drizzle-orm";
import { attendance, eventRounds, events, results } from "../../drizzle/crews.ts";
import { rounds } from "../../drizzle/ledger.ts";
import { type Result, scoreIn } from "../../golf/crews/results.ts";
import { teeTimeOf } from "../../golf/crews/tee-sheet.ts";
import type { UsualBet } from "../../golf/crews/usual-bets.ts";
import type { EventRound, EventView, ResultLine } from "../../protocol/crews/views.ts";
import { groupId } from "../../protocol/round/outing.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { rootOf } from "../money/journal/people.ts";
import { cardsInPlay } from "./cards.ts";
import { type Crew, isIn, seesStakes, type Viewer } from "./crew.ts";
import { minutesAfter } from "./dates.ts";
import { betsOf, type CrewEvent } from "./events.ts";
import { weekIn } from "./league/rows.ts";
import { closesAt, drawsAt, lineUpOf, opensAt } from "./line-up.ts";
import { resultsThatCount, TYPED } from "./standings.ts";
import { sheetOf } from "./tee-sheet.ts";

/** For a visitor, who is told the games and not what is on them. */
export const withoutStakes = (bets: UsualBet[]): UsualBet[] =>
  bets.map(({ terms: { game, version, recipe, holes, handicap }, ...bet }) => ({
    ...bet,
    terms: { game, version, recipe, holes, handicap, stake: 0, options: {} },
  }));

const LAST = Number.MAX_SAFE_INTEGER;

/** The main game's places come first, and then net scores. */
const bestFirst = (a: ResultLine, b: ResultLine): number =>
  (a.place ?? LAST) - (b.place ?? LAST) ||
  (a.net ?? LAST) - (b.net ?? LAST) ||
  (b.points ?? 0) - (a.points ?? 0);

async function roundsOf(
  env: Env,
  event: CrewEvent,
  { user }: Viewer,
): Promise<(EventRound & { matches: object; code: string })[]> {
  const others = sql`SELECT json_group_array(seats.name) FROM seats JOIN seat_people USING (round_id, seat_id)
    WHERE seats.round_id = rounds.id AND plays AND (seat_people.consent IN ('invited', 'declined')
      OR ${sql.raw(rootOf("seat_people.person"))} NOT IN (
        SELECT ${sql.raw(rootOf("members.person"))} FROM members WHERE members.crew_id = ${event.crewId}))`;
  return dbOf(env)
    .select({
      ...{ id: rounds.id, status: rounds.status, title: rounds.title, code: rounds.code },
      ...{ addedBy: eventRounds.addedBy, matches: eventRounds.matches },
      others: sql`(${others})`.mapWith((names): string[] => JSON.parse(names)),
      mine: sql`EXISTS (SELECT 1 FROM seats
        WHERE round_id = rounds.id AND user_id = ${user ?? ""} AND consent = 'accepted')`.mapWith(Boolean),
    })
    .from(eventRounds)
    .innerJoin(rounds, eq(rounds.id, eventRounds.roundId))
    .where(and(eq(eventRounds.eventId, event.id), ne(rounds.status, "discarded")));
}

export async function viewEvent(env: Env, crew: Crew, viewer: Viewer, event: CrewEvent): Promise<EventView> {
  const db = dbOf(env);
  const [answers, stored, held, live, week] = await Promise.all([
    db.select().from(attendance).where(eq(attendance.eventId, event.id)),
    db.select().from(results).where(eq(results.eventId, event.id)),
    roundsOf(env, event, viewer),
    event.status === "planned" ? cardsInPlay(env, crew, eq(events.id, event.id)) : [],
    crew.kind === "league" ? weekIn(env, event.id) : undefined,
  ]);
  const { id, name, date, time, startsAt, zone, course, holes, status, play, officialAfter, outing } = event;
  const line = lineUpOf(crew, event, answers);
  const inOuting = live.find(({ round }) => round === outing);
  const sheet = inOuting?.sheet ?? (await sheetOf(env, crew, event, answers));
  const lineOf = (member: string, source: string, result: Result): ResultLine => ({
    ...{ member, handicap: result.handicap, place: result.place, typed: source === TYPED },
    ...scoreIn(result, officialAfter),
    winnings: viewer.inBook ? result.winnings : [],
    card: Object.fromEntries(result.holes.map(({ hole, gross }) => [hole, gross])),
  });
  const mayJoin = viewer.hasLink || (viewer.member && isIn(viewer.member));
  const matches = Object.assign({}, ...[...held, ...live].map((round) => round.matches));
  return {
    ...{ id, name, date, time, startsAt, zone, course, holes, status, play, officialAfter, outing, ...line },
    courseName: course?.name ?? null,
    code:
      (mayJoin && held.find((round) => round.id === outing && round.status !== "completed")?.code) || null,
    season: event.seasonId,
    week: week ? { opens: week.opens } : null,
    repeats: event.series !== null,
    bets: seesStakes(viewer) ? betsOf(crew, event) : withoutStakes(betsOf(crew, event)),
    ownBets: event.bets !== null,
    session: event.session && { ...event.session, results: matches },
    closesAt: closesAt(event),
    drawsAt: drawsAt(event),
    opensAt: opensAt(event),
    attendance: Object.fromEntries(
      answers.map(({ person, pots, guestOf, playsFor, handicap }) => [
        person,
        { pots, guestOf, playsFor, handicap },
      ]),
    ),
    groups:
      sheet?.map((members, place) => {
        const { hole, after } = teeTimeOf(place, play, holes);
        const firstHole = inOuting?.cells[`group/${groupId(place + 1)}`]?.firstHole;
        return { members, hole: firstHole ?? hole, time: time && minutesAfter(time, after) };
      }) ?? null,
    results: resultsThatCount(stored, live)
      .map(({ person, source, result }) => lineOf(person, source, result))
      .sort(bestFirst),
    rounds: viewer.member ? held.map(({ matches: _, code: __, ...round }) => round) : [],
  };
}
