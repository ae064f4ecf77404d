/** Planning a crew's events. */

import { and, eq, gt, isNull, sql } from "drizzle-orm";
import { eventRounds, events, results } from "../../drizzle/crews.ts";
import { MAX_FIELD } from "../../golf/bets/bets.ts";
import { betFault } from "../../golf/bets/problems.ts";
import { blankCard } from "../../golf/course/holes.ts";
import { type CupSession, FORMATS } from "../../golf/crews/cup.ts";
import { emptyRound, groupBet, type UsualBet } from "../../golf/crews/usual-bets.ts";
import { CREW_LIMITS, type Cup } from "../../protocol/crews/crews.ts";
import { type EventChange, MOST_REPEATS, type NewEvent } from "../../protocol/crews/events.ts";
import type { EventListing } from "../../protocol/crews/views.ts";
import { say } from "../../words/say.ts";
import { t } from "../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { type Limit, within } from "../money/journal/guard.ts";
import { notifying } from "../people/notices/notifying.ts";
import { type Crew, memberAt } from "./crew.ts";
import { dateAt, datesOf, momentOf } from "./dates.ts";
import { counted } from "./league/rows.ts";
import { answersTo, lineUpOf } from "./line-up.ts";
import { eventNotice, occasionOf } from "./notices.ts";
import { outdating, seasonAt } from "./season-rows.ts";

export type CrewEvent = typeof events.$inferSelect;

export const LISTING = {
  id: events.id,
  name: events.name,
  date: events.date,
  time: events.time,
  startsAt: events.startsAt,
  courseName: sql<string | null>`${events.course} ->> 'name'`,
  holes: events.holes,
  status: events.status,
};

export const listEvents = (env: Env, season: string): Promise<EventListing[]> =>
  dbOf(env).select(LISTING).from(events).where(eq(events.seasonId, season)).orderBy(events.startsAt);

export async function eventAt(env: Pick<Env, "DB">, crew: Pick<Crew, "id">, id: string): Promise<CrewEvent> {
  const event = await dbOf(env).select().from(events).where(eq(events.id, id)).get();
  return event?.crewId === crew.id ? event : fail(404, "not-found", t("That event is not in this crew"));
}

export const betsOf = (crew: Crew, event: CrewEvent): UsualBet[] => event.bets ?? crew.bets;

export function requirePlayable(bets: UsualBet[]): void {
  for (const usual of bets) {
    const fault = betFault(emptyRound(blankCard()), { ...groupBet(usual), id: usual.id });
    if (fault) fail(400, "invalid", say(fault));
  }
}

function requirePaired(crew: Crew, cup: Cup | null, { format, matches }: CupSession): void {
  if (!cup) fail(400, "invalid", t("This season has no cup"));
  const players = matches.flat(2);
  const twice = players.find((id, at) => players.indexOf(id) !== at);
  if (twice) fail(400, "invalid", t`${memberAt(crew, twice).name} is in two matches`);
  const { side } = FORMATS[format];
  for (const [place, match] of matches.entries()) {
    // One may take on two, but one against one is a singles match.
    if (match.some(({ length }) => length > side) || match.flat().length <= side)
      fail(
        400,
        "invalid",
        side === 1
          ? t`Match ${place + 1} needs one player a side`
          : t`Match ${place + 1} needs three or four players`,
      );
    for (const team of [0, 1] as const) {
      const stranger = match[team]
        .map((id) => memberAt(crew, id))
        .find((member) => member.team !== cup.teams[team]);
      if (stranger)
        fail(400, "invalid", t`${stranger.name} is paired for ${cup.teams[team]}, but is not on that team`);
    }
  }
}

/** The rows of an event and its repeats. Their ids follow from the first's, so that a retry makes each once. */
export function eventRows(
  crew: Crew,
  id: string,
  { repeat, ...given }: NewEvent,
): (typeof events.$inferInsert)[] {
  const dates = repeat ? datesOf(given.date, repeat, MOST_REPEATS) : [given.date];
  if (dates.length === 0) fail(400, "invalid", t("The repeat ends before it starts"));
  if (dates.length > MOST_REPEATS) fail(400, "invalid", t`Plan at most ${MOST_REPEATS} dates at a time`);
  return dates.map((date, at) => ({
    ...{ course: crew.course, holes: crew.holes, ...given, date, crewId: crew.id, seasonId: crew.season },
    id: at === 0 ? id : `${id.slice(0, 28)}r${at}`,
    series: repeat ? id : null,
    startsAt: momentOf({ date, time: given.time ?? null, zone: given.zone }),
    play: { ...crew.play, ...given.play },
  }));
}

export const roomForEvents = (season: string, toCome: number = 0): Limit => ({
  holds: `(SELECT count(*) FROM events WHERE season_id = ?1) <= ${CREW_LIMITS.events - toCome}`,
  values: [season],
  refusal: t`A season takes at most ${CREW_LIMITS.events} events. Start the next one.`,
});

/** `playing` are those who have yet to have a result. */
export const roomInField = (event: string, playing: string[]): Limit => ({
  holds: `(SELECT count(*) FROM (SELECT person FROM results WHERE event_id = ?1 UNION SELECT value FROM json_each(?2))) <= ${MAX_FIELD}`,
  values: [event, JSON.stringify(playing)],
  refusal: t`An event takes at most ${MAX_FIELD} players`,
});

export async function planEvent(env: Env, crew: Crew, id: string, event: NewEvent): Promise<void> {
  requirePlayable(event.bets ?? []);
  if (event.session) requirePaired(crew, (await seasonAt(env, crew, crew.season)).cup, event.session);
  const rows = eventRows(crew, id, event);
  await within(env.DB, [roomForEvents(crew.season)]).batch([
    inserting(env.DB, events, rows),
    counted(
      env.DB,
      crew,
      rows.map((row) => row.id),
    ),
    outdating(env.DB, crew.season),
  ]);
  await eventAt(env, crew, id);
}

/** Merged in the database, so that two organisers who change different parts both have their way. */
export const withParts = (column: typeof events.play | { name: string }, parts: object) =>
  Object.entries(parts).reduce(
    (merged, [part, value]) => sql`json_set(${merged}, ${`$.${part}`}, json(${JSON.stringify(value)}))`,
    sql`${sql.identifier(column.name)}`,
  );

export async function changeEvent(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  { later, ...change }: EventChange,
): Promise<void> {
  const db = dbOf(env);
  requirePlayable(change.bets ?? []);
  if (change.session) requirePaired(crew, (await seasonAt(env, crew, event.seasonId)).cup, change.session);
  if (event.outing && ["course", "holes", "bets"].some((part) => part in change))
    fail(409, "opened", t("The outing is open, so change its course and bets there"));
  const repeats =
    later && event.series
      ? await db
          .select()
          .from(events)
          .where(
            and(
              eq(events.crewId, crew.id),
              gt(events.startsAt, event.startsAt),
              eq(events.series, event.series),
              eq(events.status, "planned"),
              isNull(events.outing),
            ),
          )
      : [];
  const { date: _, session: __, ...shared } = change;
  const changing = (row: CrewEvent, { play, ...parts }: typeof change): D1PreparedStatement => {
    const { date, time, zone } = { ...row, ...parts };
    const isMoved = "date" in parts || "time" in parts || "zone" in parts;
    const set = {
      ...parts,
      ...(isMoved && { date, time, zone, startsAt: momentOf({ date, time, zone }) }),
      ...(play && { play: withParts(events.play, play) }),
      sequence: sql`sequence + 1`,
      reviewAt: 0,
    };
    return statementOf(env.DB, db.update(events).set(set).where(eq(events.id, row.id)));
  };
  await env.DB.batch([
    changing(event, change),
    ...repeats.map((row) => changing(row, shared)),
    outdating(env.DB, event.seasonId),
  ]);
}

/** With `later`, the repeats after it go too. An event that has a round or a score stays. */
export async function removeEvent(env: Env, crew: Crew, event: CrewEvent, later: boolean): Promise<void> {
  const isBare = sql`NOT EXISTS (SELECT 1 FROM ${eventRounds} WHERE event_id = ${events.id})
    AND NOT EXISTS (SELECT 1 FROM ${results} WHERE event_id = ${events.id})`;
  const db = dbOf(env);
  const isToCome = event.status === "planned" && event.date >= dateAt(Date.now(), event.zone);
  const { playing, waiting } = lineUpOf(crew, event, await answersTo(env, event));
  const news = { type: "called-off", event: occasionOf(crew, event) } as const;
  const notice = {
    ...eventNotice(crew, event, [...playing, ...waiting], "removed", news),
    path: `/crew?id=${crew.id}`,
  };
  const [gone] = await env.DB.batch([
    statementOf(env.DB, db.delete(events).where(and(eq(events.id, event.id), isBare))),
    ...notifying(env.DB, isToCome ? [notice] : [], "changes() > 0"),
  ]);
  if (!gone?.meta.changes)
    fail(409, "played", t("This event has a round or scores in it. Cancel it instead."));
  if (later && event.series) {
    const after = and(eq(events.crewId, event.crewId), gt(events.startsAt, event.startsAt));
    await db.delete(events).where(and(after, eq(events.series, event.series), isBare));
  }
  await outdating(env.DB, event.seasonId).run();
}
