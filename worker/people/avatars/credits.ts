/** Daily quotas for the providers that cost money: one for each user, and one for the whole site. */

import { and, eq, sql } from "drizzle-orm";
import { generations } from "../../../drizzle/avatars.ts";
import { DAY } from "../../../protocol/durations.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { outOfCredits } from "./providers/failures.ts";
import { numberOf } from "./settings.ts";

const today = (): number => Math.floor(Date.now() / DAY);

function left(env: Env, userId: string, day: number) {
  const db = dbOf(env);
  const thatDay = eq(generations.day, day);
  return sql<number>`max(0, min(
    ${numberOf(env, "AVATAR_USER_QUOTA")} - ${db.$count(generations, and(eq(generations.userId, userId), thatDay))},
    ${numberOf(env, "AVATAR_SITE_QUOTA")} - ${db.$count(generations, thatDay)}
  ))`;
}

export async function creditsOf(env: Env, userId: string): Promise<number> {
  const row = await dbOf(env).get<{ credits: number }>(sql`select ${left(env, userId, today())} as credits`);
  return row.credits;
}

/** Takes the credit first, in one statement, so that requests at once cannot overspend. A failure returns it. */
export async function spendCredit<Made>(env: Env, userId: string, make: () => Promise<Made>): Promise<Made> {
  const db = dbOf(env);
  const day = today();
  const [, [credit]] = await db.batch([
    db.delete(generations).where(sql`${generations.day} < ${day}`),
    db
      .insert(generations)
      .select(sql`select null, ${userId}, ${day} where ${left(env, userId, day)} > 0`)
      .returning({ id: generations.id }),
  ]);
  if (!credit) return outOfCredits();
  try {
    return await make();
  } catch (error) {
    await db.delete(generations).where(eq(generations.id, credit.id));
    throw error;
  }
}
