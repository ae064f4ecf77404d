/** Storing a league's past season in one batch, and taking it back in another. */
import { desc, eq, getTableColumns, sql } from "drizzle-orm";
import { members, seasons } from "../../../drizzle/crews.ts";
import { leagueStarts, leagues, seasonImports } from "../../../drizzle/leagues.ts";
import { USUAL_RANKING } from "../../../golf/crews/standings.ts";
import { rulesProblem } from "../../../golf/league/by-laws.ts";
import { restated } from "../../../golf/league/handicaps.ts";
import { carriedFrom, type PastSeason, replayPast } from "../../../golf/league/past-season.ts";
import { CREW_LIMITS, type Role } from "../../../protocol/crews/crews.ts";
import {
  type ImportedSeason,
  type NewPastSeason,
  pastPlayerId,
} from "../../../protocol/crews/past-season.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { sameName } from "../../../protocol/text.ts";
import { explain } from "../../../words/explain.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { retrying } from "../../money/journal/guard.ts";
import { minting } from "../../money/journal/people.ts";
import { type Crew, memberAt, noSuchCrew, readCrew } from "../crew.ts";
import { dateAt } from "../dates.ts";
import { requireFreeName, requireRoom, stillTheMembers } from "../members.ts";
import { outdating } from "../season-rows.ts";
import { seasonRows, withMembers } from "./past-rows.ts";
import { type League, leagueAt, unchanged } from "./rows.ts";

type Import = typeof seasonImports.$inferSelect;

const importsOf = (env: Env, crew: Crew): Promise<Import[]> =>
  dbOf(env)
    .select(getTableColumns(seasonImports))
    .from(seasons)
    .innerJoin(seasonImports, eq(seasonImports.seasonId, seasons.id))
    .where(eq(seasons.crewId, crew.id));

export const listImports = (env: Env, crew: Crew): Promise<ImportedSeason[]> =>
  dbOf(env)
    .select({
      ...{ id: seasons.id, name: seasons.name, ended: seasonImports.ended },
      weeks: sql<number>`(SELECT count(*) FROM events WHERE events.season_id = seasons.id)`,
    })
    .from(seasons)
    .innerJoin(seasonImports, eq(seasonImports.seasonId, seasons.id))
    .where(eq(seasons.crewId, crew.id))
    .orderBy(desc(seasonImports.ended));

/** Each player starts as their latest imported season left them, unless an organiser or a season played here says otherwise. */
function carrying(db: D1Database, league: League, imports: Import[]): D1PreparedStatement[] {
  const starts = imports
    .filter(({ carriedInto }) => carriedInto === league.season)
    .sort((a, b) => b.ended.localeCompare(a.ended))
    .flatMap(({ starts, rules }) => starts.map((start) => restated(start, rules, league.rules)));
  return [
    unchanged(db, league),
    db.prepare("DELETE FROM league_starts WHERE season_id = ?1 AND imported").bind(league.season),
    inserting(
      db,
      leagueStarts,
      starts.map((start) => ({ ...start, seasonId: league.season, imported: true })),
    ),
    outdating(db, league.season),
  ];
}

async function requireStorable(
  env: Env,
  crew: Crew,
  { name, rules, sides, weeks, zone }: NewPastSeason,
): Promise<void> {
  const held = await dbOf(env)
    .select({ name: seasons.name })
    .from(seasons)
    .where(eq(seasons.crewId, crew.id));
  if (held.length >= CREW_LIMITS.seasons)
    fail(409, "full", t`A crew keeps at most ${CREW_LIMITS.seasons} seasons`);
  if (held.some((season) => sameName(season.name, name)))
    fail(409, "name-taken", t`There is a season called ${name} already`);
  const problem = rulesProblem(rules, sides.length);
  if (problem) fail(400, "invalid", explain(problem));
  const today = dateAt(Date.now(), zone);
  const ahead = weeks.find(({ date }) => date > today);
  if (ahead) fail(400, "invalid", t`${ahead.date} is still to come, and cannot have scores`);
}

/** The rows of those who are new, and the team of each member who has none. A league's set-up forms its sides from these. */
function rosterFrom(
  crew: Crew,
  players: (NewPastSeason["players"][number] & { id: string })[],
  { sides }: PastSeason,
) {
  const sideOf = new Map(sides.flatMap((side) => side.people.map((person) => [person, side])));
  const teamOf = (id: string): string | null =>
    sideOf.get(id)?.id === id ? null : (sideOf.get(id)?.team ?? null);
  const made = players.flatMap((player) => {
    if ("member" in player) return [];
    const { id, name, playing } = player;
    const role: Role = !playing ? "left" : sideOf.has(id) ? "regular" : "sub";
    return { crewId: crew.id, person: id, name, role, team: playing ? teamOf(id) : null };
  });
  for (const [at, { name }] of made.entries()) {
    requireFreeName(crew, name);
    if (made.findIndex((other) => sameName(other.name, name)) < at)
      fail(400, "invalid", t`Two players are called ${name}. Add an initial to one.`);
  }
  requireRoom(crew, made.length);
  const teamless = crew.members.filter(({ team, role }) => team === null && role === "regular");
  const teamed: Record<string, string> = {};
  for (const { id } of teamless) {
    const team = teamOf(id);
    if (team) teamed[id] = team;
  }
  return { made, teamed };
}

const TEAMING = `UPDATE members SET team = given.value FROM json_each(?2) AS given
  WHERE crew_id = ?1 AND person = given.key AND team IS NULL`;

/** Sent again with the same id, it changes nothing. */
export const importSeason = (env: Env, crewId: string, id: string, given: NewPastSeason): Promise<void> =>
  retrying(async () => {
    const crew = (await readCrew(env, crewId)) ?? noSuchCrew();
    // Read first, so that a twin of this request which lands after it makes the batch stale.
    const league = await leagueAt(env, crew.season);
    const isStored = async (): Promise<boolean> =>
      (await importsOf(env, crew)).some(({ seasonId }) => seasonId === id);
    const imports = await importsOf(env, crew);
    if (imports.some(({ seasonId }) => seasonId === id)) return;
    try {
      await store(env, { crew, league, imports }, id, given);
    } catch (error) {
      if (!(await isStored())) throw error;
    }
  });

async function store(
  env: Env,
  { crew, league, imports }: { crew: Crew; league: League; imports: Import[] },
  id: string,
  given: NewPastSeason,
): Promise<void> {
  if (await dbOf(env).$count(seasons, eq(seasons.id, id)))
    fail(409, "taken", t("That id is another season's"));
  await requireStorable(env, crew, given);
  const { name, rules, zone } = given;
  const players = given.players.map((player) =>
    "member" in player ? { ...memberAt(crew, player.member), ...player } : { ...player, id: newLongId() },
  );
  const past = withMembers(given, new Map(players.map((player, at) => [pastPlayerId(at), player.id])));
  const { made, teamed } = rosterFrom(crew, players, past);
  const listed = players.map((player) => ("member" in player ? player : { id: player.id }));
  // Weeks on one date are ordered by their ids.
  const scored = replayPast(rules, past, listed, past.weeks.map(newLongId).sort());
  const ended = past.weeks.at(-1)?.date ?? "";
  const record: Import = {
    ...{ seasonId: id, carriedInto: league.season, ended, rules, teamed },
    starts: [...carriedFrom(past, scored)].map(([person, start]) => ({ person, ...start })),
    made: made.map(({ person }) => person),
  };
  await env.DB.batch([
    stillTheMembers(env.DB, crew),
    ...carrying(env.DB, league, [record, ...imports]),
    minting(
      env.DB,
      null,
      made.map(({ person: id, name }) => ({ id, name })),
    ),
    inserting(env.DB, members, made),
    env.DB.prepare(TEAMING).bind(crew.id, JSON.stringify(teamed)),
    inserting(
      env.DB,
      seasons,
      [{ id, crewId: crew.id, name, ranking: USUAL_RANKING, createdAt: Date.parse(ended) }],
      "ABORT",
    ),
    inserting(env.DB, leagues, [{ seasonId: id, rules }]),
    inserting(env.DB, seasonImports, [record]),
    ...seasonRows(env.DB, crew, { id, zone }, past, scored),
  ]);
}

/** A name stays once anything else rests on it: an account, money, a side, or another event. */
const UNUSED = `DELETE FROM members WHERE crew_id = ?1 AND person IN (SELECT value FROM json_each(?2))
  AND wanted_by IS NULL AND former IS NULL AND person != (SELECT treasurer FROM crews WHERE id = ?1)
  AND newcomer IS NULL AND EXISTS (SELECT 1 FROM persons WHERE id = members.person AND same_as IS NULL)
  AND NOT EXISTS (SELECT 1 FROM lines WHERE debtor = members.person)
  AND NOT EXISTS (SELECT 1 FROM lines WHERE creditor = members.person)
  AND NOT EXISTS (SELECT 1 FROM seasons LEFT JOIN entrants ON season_id = seasons.id
    WHERE crew_id = ?1 AND (instr(people, members.person) OR instr(cup, members.person)))
  AND NOT EXISTS (SELECT 1 FROM events LEFT JOIN league_weeks ON event_id = id WHERE crew_id = ?1 AND (
    instr(json_array(sheet, session, teams, line_ups), members.person)
    OR EXISTS (SELECT 1 FROM attendance WHERE event_id = id AND members.person IN (person, plays_for, guest_of))
    OR EXISTS (SELECT 1 FROM results WHERE event_id = id AND person = members.person)))`;

const UNTEAMING = `UPDATE members SET team = NULL FROM json_each(?2) AS given
  WHERE crew_id = ?1 AND person = given.key AND team = given.value`;

/** One that is gone already is no fault. */
export const removeImportedSeason = (env: Env, crewId: string, id: string): Promise<void> =>
  retrying(async () => {
    const crew = (await readCrew(env, crewId)) ?? noSuchCrew();
    const record = (await importsOf(env, crew)).find(({ seasonId }) => seasonId === id);
    if (!record) return;
    const league = await leagueAt(env, record.carriedInto);
    const others = (await importsOf(env, crew)).filter(({ seasonId }) => seasonId !== id);
    const hasRounds = "SELECT 1 FROM events JOIN event_rounds ON event_id = id WHERE season_id = ?1";
    const hasMoney = "SELECT 1 FROM events WHERE season_id = ?1 AND (outing IS NOT NULL OR bets IS NOT '[]')";
    if (await env.DB.prepare(`${hasRounds} UNION ALL ${hasMoney}`).bind(id).first())
      fail(409, "in-use", t("A round or a bet was added to one of its weeks. Take that out first."));
    const made = JSON.stringify(record.made);
    await env.DB.batch([
      ...carrying(env.DB, league, others),
      env.DB.prepare("DELETE FROM events WHERE season_id = ?1").bind(id),
      env.DB.prepare("DELETE FROM seasons WHERE id = ?1").bind(id),
      env.DB.prepare(UNTEAMING).bind(crew.id, JSON.stringify(record.teamed)),
      env.DB.prepare(UNUSED).bind(crew.id, made),
      env.DB.prepare(
        `DELETE FROM persons WHERE id IN (SELECT value FROM json_each(?1))
         AND NOT EXISTS (SELECT 1 FROM members WHERE person = persons.id)`,
      ).bind(made),
    ]);
  });
