/** A league's rules and prizes, and where its players start. */
import { eq } from "drizzle-orm";
import { entrants, leagueStarts, leagues } from "../../../drizzle/leagues.ts";
import type { MemberId } from "../../../golf/crews/crew.ts";
import { rulesProblem } from "../../../golf/league/by-laws.ts";
import { restated } from "../../../golf/league/handicaps.ts";
import { type LeagueRules, leagueRules } from "../../../golf/league/rules.ts";
import { carried } from "../../../golf/league/score-season.ts";
import type { LeaguePrizes, RulesChange } from "../../../protocol/crews/league.ts";
import { explain } from "../../../words/explain.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { retrying } from "../../money/journal/guard.ts";
import { type Crew, memberAt } from "../crew.ts";
import { outdating } from "../season-rows.ts";
import { type League, leagueAt, leagueIn, unchanged } from "./rows.ts";
import { pairing } from "./schedule.ts";
import { loadSeason, type StoredSeason } from "./season.ts";
import { hasBegun, scoreStored } from "./standing.ts";

export function requireWorkable(rules: LeagueRules, entered: number): void {
  const problem = rulesProblem(rules, entered || null);
  if (problem) fail(400, "invalid", explain(problem));
}

/** The rules that a schedule and its cards are made for. */
const shapeOf = ({ holes, teamSize, scoring, handicap }: LeagueRules): string =>
  [holes, teamSize, scoring.kind, handicap.kind === "quota"].join();

/** The handicaps are restated, and the matches go. So do the entrants, if the teams are of another size. */
async function reshaping(
  env: Env,
  league: League,
  season: StoredSeason,
  rules: LeagueRules,
): Promise<D1PreparedStatement[]> {
  if (season.weeks.some(hasBegun))
    fail(
      409,
      "begun",
      t(
        "The holes, the size of a team, matches or places, and handicaps or quotas stay as they are once a week has begun. Change them next season.",
      ),
    );
  const db = dbOf(env);
  const starts = await db.select().from(leagueStarts).where(eq(leagueStarts.seasonId, league.season));
  const theirs = "(SELECT id FROM events WHERE season_id = ?1)";
  const gone = [
    `DELETE FROM league_handicaps WHERE event_id IN ${theirs}`,
    "UPDATE leagues SET plan = NULL WHERE season_id = ?1",
    ...(rules.teamSize === league.rules.teamSize ? [] : ["DELETE FROM entrants WHERE season_id = ?1"]),
  ];
  return [
    inserting(
      env.DB,
      leagueStarts,
      starts.map((row) => restated(row, league.rules, rules)),
      "REPLACE",
    ),
    ...gone.map((query) => env.DB.prepare(query).bind(league.season)),
    pairing(
      env.DB,
      season.weeks.map(({ id }) => ({ id, matches: [] })),
    ),
  ];
}

/** The lettered flights, which are dealt afresh by handicap. */
const OUT_OF_FLIGHTS = "UPDATE entrants SET flight = NULL WHERE season_id = ?1 AND flight GLOB '[A-L]'";

/** A season's first rules make it a league. Weeks that were played are scored again, off the handicaps that they had. */
export const changeRules = (env: Env, crew: Crew, seasonId: string, change: RulesChange): Promise<void> =>
  retrying(async () => {
    if (crew.kind !== "league") fail(409, "kind", t("This crew was not made as a league"));
    const league = await leagueIn(env, seasonId);
    const rules =
      leagueRules.safeParse({ ...league?.rules, ...change }).data ??
      fail(400, "invalid", t("A new league needs all of its rules"));
    const season = league && (await loadSeason(env, crew, league));
    requireWorkable(rules, season && rules.teamSize === league.rules.teamSize ? season.entrants.length : 0);
    const write = dbOf(env)
      .insert(leagues)
      .values({ seasonId, rules })
      .onConflictDoUpdate({ target: leagues.seasonId, set: { rules } });
    await env.DB.batch([
      ...(league ? [unchanged(env.DB, league)] : []),
      ...(season && shapeOf(rules) !== shapeOf(league.rules)
        ? await reshaping(env, league, season, rules)
        : []),
      ...(league && league.rules.flights > 1 && league.rules.flights !== rules.flights
        ? [env.DB.prepare(OUT_OF_FLIGHTS).bind(seasonId)]
        : []),
      statementOf(env.DB, write),
      outdating(env.DB, seasonId),
    ]);
  });

/** It replaces any scores that were carried in. Null goes back to the crew's list. */
export async function setStart(
  env: Env,
  crew: Crew,
  seasonId: string,
  person: MemberId,
  start: number | null,
): Promise<void> {
  memberAt(crew, person);
  await leagueAt(env, seasonId);
  await env.DB.batch([
    inserting(env.DB, leagueStarts, [{ seasonId, person, start }], "REPLACE"),
    outdating(env.DB, seasonId),
  ]);
}

export async function setPrizes(env: Env, seasonId: string, prizes: LeaguePrizes): Promise<void> {
  await leagueAt(env, seasonId);
  const setting = dbOf(env).update(leagues).set({ prizes }).where(eq(leagues.seasonId, seasonId));
  await env.DB.batch([statementOf(env.DB, setting), outdating(env.DB, seasonId)]);
}

/** For the batch that starts the next season: the same rules and entrants, off the handicaps that this one ended with. */
export async function carryingOver(
  env: Env,
  crew: Crew,
  from: string,
  seasonId: string,
): Promise<D1PreparedStatement[]> {
  const league = await leagueIn(env, from);
  if (!league) return [];
  const season = await loadSeason(env, crew, league);
  const staying = season.entrants
    .map((each) => ({
      ...each,
      seasonId,
      people: each.people.filter((id) => memberAt(crew, id).role !== "left"),
    }))
    .filter(({ people }) => people.length > 0);
  const starts = [...carried(scoreStored(league, season))].map(([person, start]) => ({
    ...start,
    seasonId,
    person,
  }));
  return [
    inserting(
      env.DB,
      entrants,
      season.entrants.map((each) => ({ ...each, seasonId: from })),
    ),
    inserting(env.DB, leagues, [{ seasonId, rules: league.rules, prizes: league.prizes }]),
    inserting(env.DB, entrants, staying),
    ...(league.rules.flights > 1 ? [env.DB.prepare(OUT_OF_FLIGHTS).bind(seasonId)] : []),
    inserting(env.DB, leagueStarts, starts),
    outdating(env.DB, from),
  ];
}
