/** A season's cup: how it stands, and its stake. */
import { and, eq, isNotNull, isNull, ne, sql } from "drizzle-orm";
import { eventRounds, events } from "../../drizzle/crews.ts";
import { both } from "../../golf/both.ts";
import { boardOf, type Pairing } from "../../golf/crews/cup.ts";
import { cupDebts } from "../../golf/crews/money.ts";
import type { SeasonView } from "../../protocol/crews/views.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { cardsInPlay, type EventCard } from "./cards.ts";
import { type Crew, memberAt, readCrew } from "./crew.ts";
import { LISTING } from "./events.ts";
import { rebooking } from "./rebooking.ts";
import { type SeasonRow, seasonAt } from "./season-rows.ts";

export async function cupOf(
  env: Env,
  crew: Crew,
  { id, cup }: SeasonRow,
  live: EventCard[],
): Promise<SeasonView["cup"]> {
  if (!cup) return null;
  const played = sql`(SELECT json_group_array(json(matches)) FROM event_rounds WHERE event_id = events.id)`;
  const rows = await dbOf(env)
    .select({
      ...LISTING,
      session: events.session,
      played: played.mapWith((json): object[] => JSON.parse(json)),
    })
    .from(events)
    .where(and(eq(events.seasonId, id), ne(events.status, "cancelled"), isNotNull(events.session)))
    .orderBy(events.startsAt);
  const sessions = rows.flatMap(({ session, played, ...event }) => {
    const inPlay = live.filter((card) => card.event.id === event.id).map(({ matches }) => matches);
    return session ? { ...event, ...session, results: Object.assign({}, ...played, ...inPlay) } : [];
  });
  const sides =
    cup.sides ??
    both((team) => crew.members.filter((each) => each.team === cup.teams[team]).map((each) => each.id));
  return { ...cup, sides, sessions, board: boardOf(cup.points, sides, sessions) };
}

/** Drops the matches, of sessions that have not begun, in which somebody is no longer on that side's team. */
export async function unpairMoved(env: Env, crewId: string): Promise<void> {
  const db = dbOf(env);
  const toCome = and(
    eq(events.crewId, crewId),
    eq(events.status, "planned"),
    isNull(events.outing),
    isNotNull(events.session),
  );
  const unplayed = sql`NOT EXISTS (SELECT 1 FROM event_rounds WHERE event_id = events.id)`;
  const sessions = await db.select().from(events).where(and(toCome, unplayed));
  const crew = sessions.length > 0 && (await readCrew(env, crewId));
  const cup = crew && (await seasonAt(env, crew, crew.season)).cup;
  if (!crew || !cup) return;
  const isIntact = (match: Pairing): boolean =>
    match.every((side, team) => side.every((id) => memberAt(crew, id).team === cup.teams[team]));
  for (const { id, seasonId, session } of sessions) {
    if (!session || seasonId !== crew.season || session.matches.every(isIntact)) continue;
    const paired = { ...session, matches: session.matches.filter(isIntact) };
    await db
      .update(events)
      .set({ session: paired })
      .where(and(eq(events.id, id), eq(events.session, session)));
  }
}

/** Books the stake once the cup is won, and takes it back if a correction says that it is not. */
export async function cupBill(env: Env, crewId: string, id: string): Promise<D1PreparedStatement[]> {
  const crew = await readCrew(env, crewId);
  if (!crew) return [];
  const season = await seasonAt(env, crew, id);
  const live = season.cup?.stake ? await cardsInPlay(env, crew, eq(events.seasonId, id)) : [];
  const cup = await cupOf(env, crew, season, live);
  const lines = cup?.stake ? cupDebts(cup.sides, cup.board.winner, cup.stake) : [];
  return rebooking(env, crew, `cup:${id}`, { kind: "cup", note: season.name, lines });
}

/** Safe to repeat. */
export async function billCup(env: Env, crew: string, season: string): Promise<void> {
  const statements = await cupBill(env, crew, season);
  if (statements.length > 0) await env.DB.batch(statements);
}

/** For a round that has just been recorded. */
export async function billCupOf(env: Env, round: string): Promise<void> {
  const event = await dbOf(env)
    .select({ crew: events.crewId, season: events.seasonId })
    .from(eventRounds)
    .innerJoin(events, eq(events.id, eventRounds.eventId))
    .where(and(eq(eventRounds.roundId, round), isNotNull(events.session)))
    .get();
  if (event) await billCup(env, event.crew, event.season);
}
