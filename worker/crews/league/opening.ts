/** What a league adds as one of its weeks opens: opponents together, and handicaps that then stay as they are. */
import { eq } from "drizzle-orm";
import { entrants, leagueHandicaps, leagueStarts } from "../../../drizzle/leagues.ts";
import { mapBoth } from "../../../golf/both.ts";
import type { MemberId } from "../../../golf/crews/crew.ts";
import { onASeat, openingForm } from "../../../golf/league/handicaps.ts";
import { pairingsFor } from "../../../golf/league/pairings.ts";
import { linedUp, scoreNext } from "../../../golf/league/score-season.ts";
import { walkingIn } from "../../../golf/league/tee-order.ts";
import { dbOf, inserting } from "../../db.ts";
import type { Env } from "../../env.ts";
import type { Crew } from "../crew.ts";
import type { CrewEvent } from "../events.ts";
import type { Attending } from "../line-up.ts";
import { outdating } from "../season-rows.ts";
import { type League, leagueAt, weekIn } from "./rows.ts";
import { loadSeason } from "./season.ts";
import { bare, keptFor, scoreStored } from "./standing.ts";

/** Those whom the league keeps together. Matches also go off in turn, since the schedule shares out the tee times. */
export async function walkingTogether(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  answers: Attending[],
): Promise<{ lists: MemberId[][]; inTurn: boolean }> {
  const week = await weekIn(env, event.id);
  if (!week) return { lists: [], inTurn: false };
  const { view, pairings } = await keptFor(env, crew, await leagueAt(env, event.seasonId));
  const inPlaceOf = (person: MemberId): MemberId =>
    answers.find(({ playsFor, answer }) => playsFor === person && answer === "in")?.person ?? person;
  const handicapOf = (person: MemberId): number => view.handicaps[person]?.handicap ?? 0;
  const sideOf = (people: MemberId[] = []): MemberId[] =>
    people.map(inPlaceOf).sort((a, b) => handicapOf(a) - handicapOf(b));
  const sides = linedUp(view.entrants, { lineUps: week.lineUps ?? undefined });
  if (view.rules.scoring.kind === "places") {
    const teams = week.teams ?? (event.play.teamsTogether ? sides.map(({ people }) => people) : []);
    return {
      lists: teams.filter(({ length }) => length > 1 && length <= event.play.size).map(sideOf),
      inTurn: false,
    };
  }
  const lists = (pairings[event.id] ?? week.matches).flatMap(({ a, b }) =>
    b === null
      ? []
      : walkingIn(
          mapBoth([a, b], (id) => sideOf(sides.find((side) => side.id === id)?.people)),
          event.play.size,
        ),
  );
  return { lists, inTurn: lists.length > 0 };
}

const INTO_FLIGHTS = `
  UPDATE entrants SET flight = value ->> 'flight' FROM json_each(?2)
  WHERE season_id = ?1 AND entrants.id = value ->> 'id' AND flight IS NULL`;

const OPEN = `
  UPDATE league_weeks SET matches = iif(matches = '[]', ?2, matches), line_ups = coalesce(line_ups, ?3) WHERE event_id = ?1`;

/** Safe to repeat: nothing that is fixed already is written again. */
async function fixWeek(env: Env, crew: Crew, league: League, id: string, playing: MemberId[]): Promise<void> {
  const { season: seasonId, rules, plan } = league;
  const season = await loadSeason(env, crew, league);
  const at = season.weeks.findIndex((week) => week.id === id);
  const week = season.weeks[at];
  if (!week) return;
  const before = scoreStored(league, { ...season, weeks: season.weeks.slice(0, at) });
  const soFar = { ...before, weeks: [...before.weeks, scoreNext(before, bare(week))] };
  const people = new Set([...season.entrants.flatMap((entrant) => entrant.people), ...playing]);
  const handicaps = [...people].map((person) => ({
    eventId: id,
    person,
    handicap: before.forms.get(person)?.handicap ?? null,
  }));
  // The starts and the flights are written down, so that no later change to the crew's list moves them.
  const starts = season.players
    .filter((player) => people.has(player.id) && rules.handicap.kind !== "index")
    .map((player) => ({ seasonId, person: player.id, start: openingForm(rules, player).handicap }));
  const lineUps = Object.fromEntries(season.entrants.map((entrant) => [entrant.id, entrant.people]));
  const matches = pairingsFor(soFar, id, plan?.playOffs ?? 0);
  await env.DB.batch([
    inserting(env.DB, leagueHandicaps, handicaps),
    inserting(env.DB, leagueStarts, starts),
    inserting(
      env.DB,
      entrants,
      season.entrants.map((entrant) => ({ ...entrant, seasonId })),
    ),
    env.DB.prepare(INTO_FLIGHTS).bind(seasonId, JSON.stringify(before.entrants)),
    env.DB.prepare(OPEN).bind(id, JSON.stringify(matches), JSON.stringify(lineUps)),
    outdating(env.DB, seasonId),
  ]);
}

/**
 * Opens a league's week, or adds these players to one that is open. Answers with the handicaps for their seats, so that
 * the bets are played off the league's. An index is left for the card to convert.
 */
export async function leagueHandicapsFor(
  env: Env,
  crew: Crew,
  event: CrewEvent,
  playing: MemberId[],
): Promise<Map<MemberId, number>> {
  const week = await weekIn(env, event.id);
  if (!week) return new Map();
  const read = () => dbOf(env).select().from(leagueHandicaps).where(eq(leagueHandicaps.eventId, event.id));
  const [league, held] = await Promise.all([leagueAt(env, event.seasonId), read()]);
  // A play-off that opened before the round ahead of it was over is drawn as soon as it can be.
  const isDrawn = week.matches.length > 0 || week.kind === "regular" || week.kind === "fun";
  const isFixed =
    week.lineUps && isDrawn && playing.every((person) => held.some((row) => row.person === person));
  if (!isFixed) await fixWeek(env, crew, league, event.id, playing);
  return new Map(
    (isFixed ? held : await read()).flatMap(({ person, handicap, agreed }) =>
      handicap !== null && (agreed || league.rules.handicap.kind !== "index")
        ? [[person, onASeat(league.rules, handicap)]]
        : [],
    ),
  );
}

/** For a week that is called off before anybody has a score. Put back on, it opens afresh. */
export const unfixing = (db: D1Database, event: string): D1PreparedStatement[] => {
  const isBare = "event_id = ?1 AND NOT EXISTS (SELECT 1 FROM results WHERE event_id = ?1)";
  return [
    `UPDATE attendance SET handicap = NULL, plays_off = 0 WHERE ${isBare}
       AND person IN (SELECT person FROM league_handicaps WHERE event_id = ?1)`,
    `DELETE FROM league_handicaps WHERE ${isBare} AND NOT agreed`,
    `UPDATE league_weeks SET line_ups = NULL WHERE ${isBare}`,
  ].map((sql) => db.prepare(sql).bind(event));
};
