/** An account's crews, and the first page of one. Neither reads more for a crew with years of events. */

import { and, desc, eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import { events, seasons } from "../../drizzle/crews.ts";
import type { CrewHome, CrewListing } from "../../protocol/crews/views.ts";
import { DAY } from "../../protocol/durations.ts";
import { personOf, userOf } from "../../protocol/tab/journal.ts";
import { type Db, dbOf, listOf } from "../db.ts";
import type { Env } from "../env.ts";
import { isMemberAs } from "../money/journal/crew-books.ts";
import { identify, rootOf, selvesOf } from "../money/journal/people.ts";
import { hasBlocked } from "../people/friends/conditions.ts";
import { type Question, question } from "../questions.ts";
import { type Crew, type CrewMember, hasJoined, isIn, seesStakes, type Viewer } from "./crew.ts";
import { viewEvent, withoutStakes } from "./event-view.ts";
import { LISTING } from "./events.ts";

/** An event that nobody opened stays the next one until its day is well over. */
const LINGERS = 1.25 * DAY;
const MOST_CANCELLED = 4;

/** An event that was made to hold one round is nothing to sign up for. */
const WAS_PLANNED = "NOT EXISTS (SELECT 1 FROM event_rounds WHERE round_id = events.id)";

const RUN_BY_BLOCKED = `EXISTS (
  SELECT 1 FROM members AS runs WHERE runs.crew_id = members.crew_id AND runs.organiser
    AND ${hasBlocked("substr(?1, 6)", `substr(${rootOf("runs.person")}, 6)`)})`;

const MY_CREWS = listOf(`
  SELECT json_object('id', id, 'kind', kind, 'name', name,
    'members', (SELECT count(*) FROM members WHERE crew_id = crews.id AND role != 'left'),
    'next', json((SELECT json_object('date', date, 'time', time) FROM events
      WHERE crew_id = crews.id AND status = 'planned' AND starts_at > ?2 AND ${WAS_PLANNED} ORDER BY starts_at LIMIT 1)),
    'link', iif(max(joined), NULL, link)) AS json
  FROM (
    SELECT crew_id, 1 AS joined FROM members WHERE ${isMemberAs(selvesOf("?1"))} AND role != 'left'
    UNION ALL SELECT crew_id, 1 FROM members WHERE former = substr(?1, 6) AND EXISTS (
      SELECT 1 FROM crew_balances WHERE crew = crew_id AND crew_balances.person IN ${selvesOf(rootOf("members.person"))}
      GROUP BY unit HAVING sum(amount) > 0)
    UNION ALL SELECT crew_id, 0 FROM members WHERE invited IN ${selvesOf("?1")} AND role != 'left'
      AND newcomer IS NULL AND ${rootOf("person")} NOT GLOB 'user:*' AND NOT ${RUN_BY_BLOCKED})
  JOIN crews ON id = crew_id GROUP BY id ORDER BY created_at DESC`);

export const crewsOf = (user: string): Question<CrewListing[]> =>
  question(MY_CREWS, personOf(user), Date.now() - LINGERS);

/** A query for the event that is next, if there is one. */
export const nextEventOf = (db: Db, crew: string, now: number) =>
  db
    .select()
    .from(events)
    .where(
      and(
        eq(events.crewId, crew),
        eq(events.status, "planned"),
        gt(events.startsAt, now - LINGERS),
        sql.raw(WAS_PLANNED),
      ),
    )
    .orderBy(events.startsAt)
    .limit(1);

/** The names of those who have asked to join, by their accounts. Only an organiser is told. */
export async function askersOf(
  env: Env,
  crew: Crew,
  member: CrewMember | undefined,
): Promise<Map<string, string>> {
  const asking = member?.organiser ? crew.members.flatMap(({ wantedBy }) => wantedBy ?? []) : [];
  const people = await identify(env.DB, asking.map(personOf));
  return new Map(asking.map((user) => [user, people.get(personOf(user))?.name ?? ""]));
}

export async function viewCrew(env: Env, crew: Crew, viewer: Viewer): Promise<CrewHome> {
  const db = dbOf(env);
  const { id, kind, name, currency, frozen, link, feed, course, holes, play, bets } = crew;
  const { user, member, inBook } = viewer;
  const being = (status: "planned" | "played" | "cancelled") =>
    and(eq(events.crewId, id), eq(events.status, status));
  const [now, all] = [Date.now(), () => db.select().from(events)];
  const [[overdue], [coming], [last], cancelled, listed] = await db.batch([
    all()
      .where(
        and(
          being("planned"),
          gt(events.startsAt, now - 14 * DAY),
          lt(events.startsAt, now - LINGERS),
          isNotNull(events.outing),
        ),
      )
      .orderBy(desc(events.startsAt))
      .limit(1),
    nextEventOf(db, id, now),
    all().where(being("played")).orderBy(desc(events.startsAt)).limit(1),
    db
      .select(LISTING)
      .from(events)
      .where(and(being("cancelled"), gt(events.startsAt, now - DAY)))
      .orderBy(events.startsAt)
      .limit(MOST_CANCELLED),
    db
      .select({
        id: seasons.id,
        name: seasons.name,
        league: sql`EXISTS (SELECT 1 FROM leagues WHERE season_id = seasons.id)`
          .mapWith(Boolean)
          .as("league"),
      })
      .from(seasons)
      .where(eq(seasons.crewId, id))
      .orderBy(sql`id != ${crew.season}`, desc(seasons.createdAt)),
  ]);
  // An outing that was never ended stands in for the last results, so that somebody ends it.
  const latest = overdue && overdue.startsAt > (last?.startsAt ?? 0) ? overdue : last;
  const [next, previous, askers] = await Promise.all([
    coming ? viewEvent(env, crew, viewer, coming) : null,
    latest ? viewEvent(env, crew, viewer, latest) : null,
    askersOf(env, crew, member),
  ]);
  const isOutside = !member || member.role === "left";
  return {
    ...{ id, kind, name, currency, frozen, next, last: previous, seasons: listed },
    ...(isOutside && !viewer.hasLink ? { link: "", feed: "" } : { link, feed }),
    me: isOutside ? null : member.id,
    asked: crew.members.find(({ wantedBy }) => wantedBy === user)?.id ?? null,
    invited:
      crew.members.find((each) => each.invited === personOf(user ?? "") && !hasJoined(each))?.id ?? null,
    readsBook: seesStakes(viewer),
    riding: (inBook && crew.riding) || [],
    treasurer: inBook ? crew.treasurer : null,
    members: crew.members.map((each) => {
      const { id, name, role, organiser, handicap, playing, tee, team, flight, quota, wantedBy } = each;
      const asker = askers.get(wantedBy ?? "") ?? null;
      return {
        id,
        name,
        role,
        organiser,
        handicap,
        playing,
        tee,
        team,
        flight,
        quota,
        joined: hasJoined(each),
        unconfirmed:
          each.unconfirmed && (each === member || member?.organiser === true) && (isIn(each) || !userOf(id)),
        user: isOutside ? null : each.user,
        wantedBy: asker,
      };
    }),
    usual: { course, holes, play, bets: seesStakes(viewer) ? bets : withoutStakes(bets) },
    cancelled: cancelled.filter(
      ({ startsAt }) => startsAt < (coming?.startsAt ?? Infinity) && startsAt > (last?.startsAt ?? 0),
    ),
  };
}
