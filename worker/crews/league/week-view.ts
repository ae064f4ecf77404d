/** One week of a league: its matches or places, its cards and its subs. */

import { eq } from "drizzle-orm";
import { events } from "../../../drizzle/crews.ts";
import { leagueWeekTables, subCalls } from "../../../drizzle/leagues.ts";
import { linedUp, scoreNext } from "../../../golf/league/score-season.ts";
import { type Standing, standingsOf } from "../../../golf/league/standings.ts";
import type { WeekView } from "../../../protocol/crews/league-views.ts";
import { dbOf, inserting } from "../../db.ts";
import type { Env } from "../../env.ts";
import { hashOf } from "../../http/hash.ts";
import { cardsInPlay, type EventCard } from "../cards.ts";
import type { Crew } from "../crew.ts";
import type { CrewEvent } from "../events.ts";
import { type League, leagueAt, weekAt } from "./rows.ts";
import { loadSeason, loadWeek, type StoredWeek } from "./season.ts";
import {
  bare,
  basisOf,
  intervalOf,
  type Kept,
  keptFor,
  type PlayedWeek,
  playedWeekOf,
  scoreStored,
} from "./standing.ts";

/** Works a part of a week's page out from the whole season only if what it rests on has changed. */
async function keptWith<Part>(
  env: Env,
  week: StoredWeek,
  restsOn: string,
  workOut: () => Promise<Part>,
): Promise<Part> {
  const db = dbOf(env);
  const basis = await hashOf(restsOn);
  const row = await db.select().from(leagueWeekTables).where(eq(leagueWeekTables.eventId, week.id)).get();
  if (row?.basis === basis) return JSON.parse(row.kept);
  const part = await workOut();
  await inserting(
    env.DB,
    leagueWeekTables,
    [{ eventId: week.id, basis, kept: JSON.stringify(part) }],
    "REPLACE",
  ).run();
  return part;
}

async function playedWeek(
  env: Env,
  crew: Crew,
  league: League,
  { latest }: Kept,
  week: StoredWeek,
): Promise<PlayedWeek | null> {
  if (latest?.scored.week.id === week.id) return latest;
  return keptWith(env, week, basisOf(crew, league), async () => {
    const season = await loadSeason(env, crew, league);
    return playedWeekOf(
      scoreStored(league, season),
      season.weeks.findIndex(({ id }) => id === week.id),
    );
  });
}

const tableNow = (
  env: Env,
  crew: Crew,
  league: League,
  week: StoredWeek,
  live: EventCard[],
): Promise<Standing[]> =>
  keptWith(env, week, basisOf(crew, league) + JSON.stringify(bare(week)), async () =>
    standingsOf(scoreStored(league, await loadSeason(env, crew, league, live)), { live: true }),
  );

const coveredIn = ({ answers }: Pick<StoredWeek, "answers">): WeekView["subs"] =>
  answers.flatMap(({ person, playsFor, answer }) =>
    playsFor && answer === "in" ? { person: playsFor, sub: person } : [],
  );

/** Only the table as it would stand reads the other weeks, so it is sent only when it is asked for. */
export async function viewWeek(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  withTable: boolean,
): Promise<WeekView> {
  const [league, , live, calls] = await Promise.all([
    leagueAt(env, event.seasonId),
    weekAt(env, event.id),
    cardsInPlay(env, crew, eq(events.id, event.id)),
    dbOf(env).select().from(subCalls).where(eq(subCalls.eventId, event.id)),
  ]);
  const [kept, week] = await Promise.all([
    keptFor(env, crew, league),
    loadWeek(env, crew, league, event.id, live),
  ]);
  if (!week) throw new Error("A week went while it was read");
  const played = week.state === "played" ? await playedWeek(env, crew, league, kept, week) : null;
  const matches = kept.pairings[event.id] ?? week.matches;
  const covered = coveredIn(week);
  const uncovered = calls.filter(
    ({ person }) =>
      !covered.some((each) => each.person === person) &&
      week.answers.some((row) => row.person === person && row.answer === "out"),
  );
  const flights = new Map(kept.interval.entrants.map(({ id, flight }) => [id, flight]));
  return {
    ...(played?.scored ?? scoreNext(intervalOf(kept), { ...bare(week), matches })),
    rules: league.rules,
    entrants: linedUp(kept.view.entrants, week).map((each) => ({
      ...each,
      flight: flights.get(each.id) ?? null,
    })),
    standings: played?.standings ?? (withTable ? await tableNow(env, crew, league, week, live) : null),
    provisional: week.matches.length === 0 && matches.length > 0 && kept.view.unfinished?.id !== event.id,
    subs: [...covered, ...uncovered.map(({ person }) => ({ person, sub: null }))],
    seats: Object.fromEntries(live.map(({ round, seating }) => [round, Object.fromEntries(seating)])),
  };
}
