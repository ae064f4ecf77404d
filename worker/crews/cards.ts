/** Reading a round's card as a crew's results. A finished card is read once, and one in play whenever it is looked at. */
import { and, desc, eq, type SQL } from "drizzle-orm";
import { attendance, eventRounds, events, results } from "../../drizzle/crews.ts";
import { rounds } from "../../drizzle/ledger.ts";
import { seatPeople } from "../../drizzle/people.ts";
import { both } from "../../golf/both.ts";
import type { MemberId } from "../../golf/crews/crew.ts";
import { type CupMatchResult, matchKey, playCupMatch } from "../../golf/crews/cup.ts";
import { type Result, resultsOf } from "../../golf/crews/results.ts";
import type { TeeSheet } from "../../golf/crews/tee-sheet.ts";
import type { SeatId } from "../../golf/round.ts";
import type { Cells } from "../../protocol/round/cells.ts";
import { groupNumber } from "../../protocol/round/outing.ts";
import { readRound } from "../../protocol/round/read.ts";
import { finalResult } from "../../protocol/round/result.ts";
import type { PersonId } from "../../protocol/tab/journal.ts";
import { dbOf, inserting, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { identify } from "../money/journal/people.ts";
import { accountOf, type Crew, isIn, readCrew } from "./crew.ts";
import type { CrewEvent } from "./events.ts";
import { outdating } from "./season-rows.ts";

/** More than this are in play at once only where rounds were abandoned. */
const MOST_IN_PLAY = 12;

export type EventRoundRow = typeof eventRounds.$inferSelect;
type Seated = { seat: SeatId; person: PersonId };

/** Whose each seat is. A member has one seat on a card. */
export type Seating = Map<SeatId, MemberId>;

export const peopleOn = (env: Pick<Env, "DB">, round: string): Promise<Seated[]> =>
  dbOf(env)
    .select({ seat: seatPeople.seatId, person: seatPeople.person })
    .from(seatPeople)
    .where(eq(seatPeople.roundId, round));

export async function seatingOf(
  env: Pick<Env, "DB">,
  crew: Crew,
  said: EventRoundRow["seats"],
  people: Seated[],
): Promise<Seating> {
  const today = await identify(
    env.DB,
    people.map(({ person }) => person),
  );
  const members = crew.members.toSorted((a, b) => Number(isIn(b)) - Number(isIn(a)));
  const matches: ((seated: Seated) => MemberId | undefined)[] = [
    ({ person }) => members.find(({ id }) => id === person)?.id,
    ({ person }) =>
      members.find((member) => [member.person, accountOf(member)].includes(today.get(person)?.id ?? ""))?.id,
    ({ seat }) => said[seat],
    ({ person }) => members.find(({ invited }) => invited === today.get(person)?.id)?.id,
  ];
  const seating: Seating = new Map();
  for (const match of matches) {
    for (const seated of people) {
      const member = seating.has(seated.seat) ? undefined : match(seated);
      if (member && ![...seating.values()].includes(member)) seating.set(seated.seat, member);
    }
  }
  return seating;
}

export interface EventCard {
  event: CrewEvent;
  round: string;
  cells: Cells;
  seating: Seating;
  results: Map<MemberId, Result>;
  matches: Record<string, CupMatchResult>;
  sheet: TeeSheet;
}

/** A round that was collected is ranked off the crew's handicaps, where it sets any. Its bets stand as they were played. */
async function handicapsSet(
  env: Pick<Env, "DB">,
  crew: Crew,
  event: CrewEvent,
): Promise<Map<MemberId, number | null>> {
  const answers = await dbOf(env).select().from(attendance).where(eq(attendance.eventId, event.id));
  return new Map([
    ...(crew.frozen ? crew.members : []).map(({ id, handicap }) => [id, handicap] as const),
    ...answers.flatMap(({ person, handicap }) => (handicap === null ? [] : [[person, handicap] as const])),
  ]);
}

export async function readCard(
  env: Pick<Env, "DB">,
  crew: Crew,
  event: CrewEvent,
  place: EventRoundRow,
  cells: Cells,
  people: Seated[],
): Promise<EventCard> {
  const played = readRound(cells);
  const [seating, set] = await Promise.all([
    seatingOf(
      env,
      crew,
      place.seats,
      people.filter(({ seat }) => cells[`seat/${seat}`]),
    ),
    event.outing === place.roundId ? undefined : handicapsSet(env, crew, event),
  ]);
  const seats = played.seats.map((seat) => ({
    ...seat,
    handicap: set?.get(seating.get(seat.id) ?? "") ?? seat.handicap,
  }));
  const round = { ...played, seats };
  const seatOf = new Map(seats.map(({ id }) => [seating.get(id), id]));
  const { session, holes } = event;
  const matches = session?.matches.flatMap((match) => {
    const sides = both((team) => match[team].map((member) => seatOf.get(member) ?? ""));
    const result = !sides.flat().includes("") && playCupMatch(round, session, holes, sides);
    return result ? [[matchKey(match), result] as const] : [];
  });
  const bySeat = [...resultsOf(round, finalResult(cells)?.bets ?? [])];
  const groups = Math.max(...round.groups.map(({ id }) => groupNumber(id)));
  return {
    ...{ event, round: place.roundId, cells, seating },
    results: new Map(
      bySeat.flatMap(([seat, result]) => (seating.has(seat) ? [[seating.get(seat) ?? "", result]] : [])),
    ),
    matches: Object.fromEntries(matches ?? []),
    sheet: Array.from({ length: groups }, (_, at) =>
      seats.flatMap(({ id, group }) => (groupNumber(group) === at + 1 && seating.get(id)) || []),
    ),
  };
}

/** D1 is not told of scores, so these are read from their rooms. */
export async function cardsInPlay(env: Env, crew: Crew, which: SQL): Promise<EventCard[]> {
  const db = dbOf(env);
  const inPlay = await db
    .select({ place: eventRounds, event: events, code: rounds.code })
    .from(events)
    .innerJoin(eventRounds, eq(eventRounds.eventId, events.id))
    .innerJoin(rounds, eq(rounds.id, eventRounds.roundId))
    .where(and(eq(events.crewId, crew.id), eq(events.status, "planned"), which, eq(rounds.status, "active")))
    .orderBy(desc(events.startsAt))
    .limit(MOST_IN_PLAY);
  return Promise.all(
    inPlay.map(async ({ place, event, code }) => {
      const [json, people] = await Promise.all([
        env.ROOM.getByName(code).card(),
        peopleOn(env, place.roundId),
      ]);
      return readCard(env, crew, event, place, JSON.parse(json ?? "{}"), people);
    }),
  );
}

/**
 * An event is played once none of its rounds is still to finish, but for the one in `?2`. A league's week without an
 * outing waits for an organiser, since more matches may come in.
 */
const CONCLUDE = `
  UPDATE events SET status = 'played', bets = coalesce(bets, (SELECT bets FROM crews WHERE id = crew_id))
  WHERE id = ?1 AND status = 'planned'
    AND (outing IS NOT NULL OR NOT EXISTS (SELECT 1 FROM league_weeks WHERE event_id = ?1)) AND NOT EXISTS (
    SELECT 1 FROM event_rounds CROSS JOIN rounds ON rounds.id = round_id
    WHERE event_id = ?1 AND round_id != ?2 AND rounds.status IN ('waiting', 'active'))`;

/** What a finished card writes, in the batch that records it. A round that is in no crew writes nothing. */
export async function crewResults(
  env: Pick<Env, "DB">,
  round: string,
  cells: Cells,
  people: Seated[],
): Promise<D1PreparedStatement[]> {
  const db = dbOf(env);
  const held = await db
    .select({ place: eventRounds, event: events })
    .from(eventRounds)
    .innerJoin(events, eq(events.id, eventRounds.eventId))
    .where(eq(eventRounds.roundId, round))
    .get();
  const crew = held && (await readCrew(env, held.place.crewId));
  if (!crew) return [];
  const { event, matches, sheet, ...card } = await readCard(env, crew, held.event, held.place, cells, people);
  const rows = [...card.results].map(([person, result]) => ({
    eventId: event.id,
    person,
    source: round,
    result,
  }));
  const changes = [
    db.delete(results).where(eq(results.source, round)),
    db.update(eventRounds).set({ matches }).where(eq(eventRounds.roundId, round)),
    db
      .update(events)
      .set({ sheet })
      .where(and(eq(events.id, event.id), eq(events.outing, round))),
  ];
  return [
    ...changes.map((query) => statementOf(env.DB, query)),
    inserting(env.DB, results, rows),
    env.DB.prepare(CONCLUDE).bind(event.id, round),
    outdating(env.DB, event.seasonId),
  ];
}
