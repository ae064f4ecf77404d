/**
 * When a login ends, its account's channel closes the account's sockets and has its rooms refuse their passes. Those last
 * for hours, so each dismissal is a row in D1 until it has been done, and the outbox tries again whatever is left.
 */
import { eq, inArray, lte } from "drizzle-orm";
import { dismissals } from "../../../drizzle/auth.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { logError } from "../../http/log.ts";
import { userChannel } from "../channels/send.ts";
import { wakeOutbox } from "../notices/notifying.ts";

const WAIT = 20_000;
const AT_ONCE = 30;

/** SQL for when one is next to be tried, which is null if none is left. */
export const NEXT_DISMISSAL = "(SELECT min(due) FROM dismissals)";

/** Leaves it to the outbox, and resolves with the row. */
export async function dismissSoon(env: Env, userId: string): Promise<number> {
  const due = Date.now() + WAIT;
  const { id } = await dbOf(env).insert(dismissals).values({ userId, due }).returning().get();
  wakeOutbox(env);
  return id;
}

/** Resolves with whether the channel, and every room that it knows of, was reached. */
async function tell(env: Env, userId: string): Promise<boolean> {
  try {
    await userChannel(env, userId).dismiss(userId);
    return true;
  } catch (error) {
    logError("An ended login's sockets could not be closed, and will be tried again", error);
    return false;
  }
}

const strikeOff = (env: Env, id: number): Promise<unknown> =>
  dbOf(env).delete(dismissals).where(eq(dismissals.id, id));

export async function dismiss(env: Env, userId: string): Promise<void> {
  const [id, isTold] = await Promise.all([dismissSoon(env, userId), tell(env, userId)]);
  if (isTold) await strikeOff(env, id);
}

export async function dismissDue(env: Env, now: number): Promise<void> {
  const db = dbOf(env);
  const { id, due } = dismissals;
  const oldest = db.select({ id }).from(dismissals).where(lte(due, now)).orderBy(due).limit(AT_ONCE);
  const tried = await db
    .update(dismissals)
    .set({ due: now + WAIT })
    .where(inArray(id, oldest))
    .returning();
  await Promise.all(tried.map(async (row) => (await tell(env, row.userId)) && strikeOff(env, row.id)));
}
