/** A league's row and its weeks' rows, for the rest of the crew to ask about. */
import { eq } from "drizzle-orm";
import { seasons } from "../../../drizzle/crews.ts";
import { leagues, leagueWeeks } from "../../../drizzle/leagues.ts";
import type { LeagueRules } from "../../../golf/league/rules.ts";
import type { SeasonPlan } from "../../../golf/league/schedule.ts";
import type { LeaguePrizes } from "../../../protocol/crews/league.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { provided } from "../../money/journal/guard.ts";

export interface League {
  season: string;
  /** The season's, when this was read. */
  edition: number;
  rules: LeagueRules;
  plan: SeasonPlan | null;
  prizes: LeaguePrizes | null;
}

export type WeekRow = typeof leagueWeeks.$inferSelect;

export const leagueIn = (env: Env, season: string): Promise<League | undefined> =>
  dbOf(env)
    .select({
      season: seasons.id,
      edition: seasons.edition,
      rules: leagues.rules,
      plan: leagues.plan,
      prizes: leagues.prizes,
    })
    .from(leagues)
    .innerJoin(seasons, eq(seasons.id, leagues.seasonId))
    .where(eq(leagues.seasonId, season))
    .get();

export const leagueAt = async (env: Env, season: string): Promise<League> =>
  (await leagueIn(env, season)) ?? fail(404, "not-found", t("This season has no league rules yet"));

export const weekIn = (env: Env, event: string): Promise<WeekRow | undefined> =>
  dbOf(env).select().from(leagueWeeks).where(eq(leagueWeeks.eventId, event)).get();

export const weekAt = async (env: Env, event: string): Promise<WeekRow> =>
  (await weekIn(env, event)) ?? fail(404, "not-found", t("This event is not one of the league's weeks"));

/** For a batch that rests on the season as it was read. */
export const unchanged = (db: D1Database, { season, edition }: League): D1PreparedStatement =>
  provided(db, "(SELECT edition FROM seasons WHERE id = ?1) = ?2", season, edition);

/** Events that are planned in a league's season count in it, in the part that it has reached by then. */
export const counted = (db: D1Database, crew: { id: string }, events: string[]): D1PreparedStatement =>
  db
    .prepare(
      `INSERT OR IGNORE INTO league_weeks (event_id, part)
       SELECT id, coalesce((SELECT max(part) FROM league_weeks JOIN events AS earlier ON earlier.id = event_id
         WHERE earlier.season_id = events.season_id AND earlier.starts_at <= events.starts_at), 1)
       FROM events JOIN leagues USING (season_id) WHERE id IN (SELECT value FROM json_each(?1)) AND +crew_id = ?2`,
    )
    .bind(JSON.stringify(events), crew.id);
