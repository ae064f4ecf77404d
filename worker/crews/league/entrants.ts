/** Changing who is entered in a league. */

import { and, eq, sql } from "drizzle-orm";
import { count } from "#language/grammar.ts";
import { entrants } from "../../../drizzle/leagues.ts";
import type { MemberId } from "../../../golf/crews/crew.ts";
import type { EntrantsChange, LeagueEntrant } from "../../../protocol/crews/league.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, inserting, statementOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { retrying } from "../../money/journal/guard.ts";
import { type Crew, memberAt } from "../crew.ts";
import { outdating } from "../season-rows.ts";
import { leagueAt, unchanged } from "./rows.ts";
import { pairing } from "./schedule.ts";
import { loadSeason } from "./season.ts";
import { requireWorkable } from "./set-up.ts";
import { hasBegun, isToFinish, scoreStored } from "./standing.ts";

export const nameOf = (crew: Crew, { name, people }: LeagueEntrant): string =>
  name ?? people.map((person) => memberAt(crew, person).name).join(" & ");

export function requireOnce(crew: Crew, people: MemberId[]): void {
  const seen = new Set<MemberId>();
  for (const person of people) {
    const { name } = memberAt(crew, person);
    if (seen.has(person)) fail(400, "invalid", t`${name} is on two sides`);
    seen.add(person);
  }
}

/** Whoever was still to meet an entrant that goes has a bye. A week that is over keeps the sides that played it. */
export const changeEntrants = (
  env: Env,
  crew: Crew,
  seasonId: string,
  { put, remove }: EntrantsChange,
): Promise<void> =>
  retrying(async () => {
    const league = await leagueAt(env, seasonId);
    const season = await loadSeason(env, crew, league);
    const { teamSize } = league.rules;
    const after = [...new Map([...season.entrants, ...put].map((each) => [each.id, each])).values()].filter(
      ({ id }) => !remove.includes(id),
    );
    requireOnce(
      crew,
      after.flatMap(({ people }) => people),
    );
    const large = put.find(({ people }) => people.length > teamSize);
    if (large)
      fail(
        400,
        "invalid",
        t`${nameOf(crew, large)} has ${large.people.length} players, and a side is ${count(teamSize, "player")}`,
      );
    requireWorkable(league.rules, after.length);
    const over = scoreStored(league, season).weeks.filter(({ week }) => hasBegun(week));
    const earner = season.entrants.find(
      ({ id }) => remove.includes(id) && over.some(({ earned }) => (earned[id]?.points ?? null) !== null),
    );
    if (earner)
      fail(
        409,
        "played",
        t`${nameOf(crew, earner)} has played, and stays in the table. Change its players instead.`,
      );

    const ahead = season.weeks.filter(isToFinish);
    const without = ahead
      .filter(({ matches }) => matches.some(({ a, b }) => remove.includes(a) || remove.includes(b ?? "")))
      .map(({ id, matches }) => ({
        id,
        matches: matches.flatMap((match) => {
          const [a, b = null] = [match.a, match.b].filter((each) => each && !remove.includes(each));
          return a ? { a, b } : [];
        }),
      }));
    const removed = sql`${entrants.id} IN (SELECT value FROM json_each(${JSON.stringify(remove)}))`;
    await env.DB.batch([
      unchanged(env.DB, league),
      inserting(
        env.DB,
        entrants,
        put.map((each) => ({ ...each, seasonId })),
        "REPLACE",
      ),
      statementOf(
        env.DB,
        dbOf(env)
          .delete(entrants)
          .where(and(eq(entrants.seasonId, seasonId), removed)),
      ),
      pairing(env.DB, without),
      env.DB.prepare(
        "UPDATE league_weeks SET line_ups = ?2 WHERE line_ups IS NOT NULL AND event_id IN (SELECT value FROM json_each(?1))",
      ).bind(
        JSON.stringify(ahead.map(({ id }) => id)),
        JSON.stringify(Object.fromEntries(after.map(({ id, people }) => [id, people]))),
      ),
      outdating(env.DB, seasonId),
    ]);
  });
