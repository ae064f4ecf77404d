/** A season's standings. Its stored results are added up when one has changed, and kept. Only events in play are read each time. */
import { and, eq, inArray, ne, type SQL } from "drizzle-orm";
import { events, results, seasons } from "../../drizzle/crews.ts";
import {
  type MemberResult,
  type MemberStanding,
  type Ranking,
  type Run,
  runsOf,
  standingsOf,
} from "../../golf/crews/standings.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import type { EventCard } from "./cards.ts";
import type { Crew } from "./crew.ts";
import type { SeasonRow } from "./season-rows.ts";

/** The source of a result that an organiser entered. */
export const TYPED = "typed";

type ResultRow = typeof results.$inferSelect;

/** A card in play replaces what was stored of it, and what an organiser typed replaces any card. */
export function resultsThatCount(stored: ResultRow[], live: EventCard[] = []): ResultRow[] {
  const rows = [
    ...stored.filter(({ source }) => !live.some(({ round }) => round === source)),
    ...live.flatMap(({ event, round: source, results }) =>
      [...results].map(([person, result]) => ({ eventId: event.id, person, source, result })),
    ),
  ];
  const keyOf = ({ eventId, person }: ResultRow): string => `${eventId} ${person}`;
  const typed = new Set(rows.filter(({ source }) => source === TYPED).map(keyOf));
  return rows.filter((row) => row.source === TYPED || !typed.has(keyOf(row)));
}

type Played = MemberResult & { event: string };

async function resultsWhere(env: Env, which: SQL, live: EventCard[]): Promise<Played[]> {
  const rows = await dbOf(env)
    .select({ stored: results, officialAfter: events.officialAfter })
    .from(events)
    .innerJoin(results, eq(results.eventId, events.id))
    .where(and(which, ne(events.status, "cancelled")))
    .orderBy(events.startsAt);
  const cutShort = new Map(rows.map(({ stored, officialAfter }) => [stored.eventId, officialAfter]));
  return resultsThatCount(
    rows.map(({ stored }) => stored),
    live,
  ).map(({ eventId, person, result }) => ({
    ...{ event: eventId, member: person, result },
    officialAfter: cutShort.get(eventId) ?? null,
  }));
}

/** Every stored result that counts in a season, the earliest first. */
export const playedIn = (env: Env, season: string): Promise<Played[]> =>
  resultsWhere(env, eq(events.seasonId, season), []);

/** Only the season's own ranking is kept. */
async function runsApart(
  env: Env,
  crew: Crew,
  season: SeasonRow,
  by: string,
  apart: string[],
): Promise<Run[]> {
  const isUsual = by === season.ranking.by;
  if (isUsual && season.standings?.apart.join() === apart.join()) return season.standings.runs;
  const played = (await playedIn(env, season.id)).filter(({ event }) => !apart.includes(event));
  const runs = runsOf(played, by, crew.currency);
  const isCurrent = and(eq(seasons.id, season.id), eq(seasons.edition, season.edition));
  if (isUsual) await dbOf(env).update(seasons).set({ standings: { apart, runs } }).where(isCurrent);
  return runs;
}

export async function standingsIn(
  env: Env,
  crew: Crew,
  season: SeasonRow,
  ranking: Ranking,
  live: EventCard[],
): Promise<MemberStanding[]> {
  const inPlay = [...new Set(live.map(({ event }) => event.id))].sort();
  const [earlier, today] = await Promise.all([
    runsApart(env, crew, season, ranking.by, inPlay),
    inPlay.length > 0 ? resultsWhere(env, inArray(events.id, inPlay), live) : [],
  ]);
  return standingsOf([...earlier, ...runsOf(today, ranking.by, crew.currency)], ranking);
}
