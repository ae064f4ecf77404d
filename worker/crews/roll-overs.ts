/** Booking the pots that roll over from one event to the next. They follow from the results, so this is safe to repeat. */
import { and, eq, sql } from "drizzle-orm";
import { crews, eventRounds, events, results } from "../../drizzle/crews.ts";
import { rollOvers } from "../../golf/crews/roll-overs.ts";
import { sameValue } from "../../golf/same-value.ts";
import { dbOf, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { type Crew, readCrew } from "./crew.ts";
import { type Booking, rebookingAll } from "./rebooking.ts";
import { resultsThatCount } from "./standings.ts";

const HAS_ROLLING_POT = sql`EXISTS (SELECT 1 FROM json_each(${events.bets}) WHERE value ->> 'rollsOver')`;

export async function rollPots(env: Env, crew: Crew): Promise<void> {
  const db = dbOf(env);
  const counts = and(eq(events.crewId, crew.id), eq(events.status, "played"), HAS_ROLLING_POT);
  const [played, rows] = await Promise.all([
    db
      .select({ id: events.id, date: events.date, bets: events.bets })
      .from(events)
      .where(counts)
      .orderBy(events.startsAt, events.id),
    db
      .select({ stored: results })
      .from(events)
      .innerJoin(results, eq(results.eventId, events.id))
      .where(counts)
      .orderBy(results.person),
  ]);
  const byEvent = Map.groupBy(resultsThatCount(rows.map(({ stored }) => stored)), ({ eventId }) => eventId);
  const { payments, riding } = rollOvers(
    played.map(({ id, bets }) => ({
      rolling: (bets ?? []).flatMap((bet) => (bet.rollsOver ? bet.id : [])),
      players: (byEvent.get(id) ?? []).map(({ person, result }) => ({ member: person, games: result.games })),
    })),
    crew.kitty,
  );
  const due = played.map(({ id, date }, at): [string, Booking] => [
    id,
    { kind: "pot", note: date, lines: payments[at] ?? [] },
  ]);
  const changes = await rebookingAll(env, crew, `pot:${crew.id}`, new Map(due));
  if (changes.length === 0 && sameValue(riding, crew.riding ?? [])) return;
  const keeping = db.update(crews).set({ riding }).where(eq(crews.id, crew.id));
  await env.DB.batch([...changes, statementOf(env.DB, keeping)]);
}

/** For a round that has just been recorded. */
export async function rollPotsOf(env: Env, round: string): Promise<void> {
  const event = await dbOf(env)
    .select({ crew: events.crewId })
    .from(eventRounds)
    .innerJoin(events, eq(events.id, eventRounds.eventId))
    .where(and(eq(eventRounds.roundId, round), eq(events.status, "played"), HAS_ROLLING_POT))
    .get();
  const crew = event && (await readCrew(env, event.crew));
  if (crew) await rollPots(env, crew);
}
