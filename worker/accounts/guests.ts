import { eq } from "drizzle-orm";
import type { Context } from "hono";
import { user } from "../../drizzle/auth.ts";
import { newLongId } from "../../protocol/ids.ts";
import { moveCourses } from "../courses/saved.ts";
import { dbOf } from "../db.ts";
import type { Env, Public } from "../env.ts";
import { hashOf } from "../http/hash.ts";
import { moveTab } from "../money/account-changes.ts";
import { afterLoginsEnd } from "../people/logins/ended.ts";
import { guestWithKeyHash } from "../people/logins/guest-cookie.ts";
import { moveNotices } from "../people/notices/inbox.ts";
import { moveSeats } from "../round/account-changes.ts";

/** A guest has no password. The key stands in for one, and their phone keeps it beside their unsent scores. */
export async function addGuest(env: Env, name: string): Promise<{ id: string; key: string }> {
  const [id, key] = [newLongId(), newLongId() + newLongId()];
  const now = new Date();
  // better-auth wants an address for everyone. Nothing can be delivered to this one.
  const email = `${newLongId()}@guest.invalid`;
  await dbOf(env)
    .insert(user)
    .values({
      id,
      name,
      email,
      isAnonymous: true,
      guestKey: await hashOf(key),
      createdAt: now,
      updatedAt: now,
    });
  return { id, key };
}

export const guestWithKey = async (c: Context<Public>, key: string): Promise<string | undefined> =>
  guestWithKeyHash(c, await hashOf(key));

export async function revokeKey(env: Env, id: string): Promise<void> {
  await dbOf(env).update(user).set({ guestKey: null }).where(eq(user.id, id));
}

export async function renameGuest(env: Env, id: string, name: string): Promise<void> {
  await dbOf(env).update(user).set({ name }).where(eq(user.id, id));
}

/** Gives all that a guest has to the account that they logged in to. They go last, so a failure can be retried. */
export async function mergeGuest(env: Env, guestId: string, accountId: string): Promise<void> {
  // First, since it alone can be refused.
  await moveTab(env, guestId, accountId);
  await moveCourses(env.DB, guestId, accountId);
  await moveSeats(env, guestId, accountId);
  await moveNotices(env.DB, guestId, accountId);
  await dbOf(env).delete(user).where(eq(user.id, guestId));
  await afterLoginsEnd(env, guestId);
}
