/** A season's row, and the standings that are kept on it. */
import { eq } from "drizzle-orm";
import { seasons } from "../../drizzle/crews.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";

export type SeasonRow = typeof seasons.$inferSelect;

export async function seasonAt(env: Pick<Env, "DB">, crew: { id: string }, id: string): Promise<SeasonRow> {
  const season = await dbOf(env).select().from(seasons).where(eq(seasons.id, id)).get();
  return season?.crewId === crew.id ? season : fail(404, "not-found", t("That season is not this crew's"));
}

/** Goes in every batch that changes what a season's standings rest on. */
export const outdating = (db: D1Database, season: string): D1PreparedStatement =>
  db.prepare("UPDATE seasons SET edition = edition + 1, standings = NULL WHERE id = ?1").bind(season);
