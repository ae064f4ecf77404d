/** An account's password and linked providers. */
import { and, eq, exists, inArray, ne } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { account, session, twoFactor, user, verification } from "../../../drizzle/auth.ts";
import { payHandles } from "../../../drizzle/tab.ts";
import type { Provider } from "../../../protocol/accounts/credentials.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { afterLoginsEnd, noteLocks } from "./ended.ts";
import { offeredProviders } from "./providers.ts";

/** better-auth's name for the password, among the providers. */
export const PASSWORD = "credential";

const way = (userId: string, provider: string) =>
  and(eq(account.userId, userId), eq(account.providerId, provider));

export async function waysIn(env: Env, userId: string): Promise<string[]> {
  const rows = await dbOf(env)
    .select({ id: account.providerId })
    .from(account)
    .where(eq(account.userId, userId));
  return rows.map(({ id }) => id);
}

export async function passwordHashOf(env: Env, userId: string): Promise<string | undefined> {
  const row = await dbOf(env)
    .select({ hash: account.password })
    .from(account)
    .where(way(userId, PASSWORD))
    .get();
  return row?.hash ?? undefined;
}

const SET_PASSWORD = `
  INSERT INTO account (id, user_id, provider_id, account_id, password, created_at, updated_at)
  SELECT ?1, id, '${PASSWORD}', id, ?3, ?4, ?4 FROM user WHERE id = ?2 AND NOT is_anonymous
  ON CONFLICT (provider_id, account_id) DO UPDATE SET password = ?3, updated_at = ?4 WHERE updated_at <= ?4`;

/** Gives an account a password as of a moment, unless it has had a newer one. */
export const settingPassword = (
  db: D1Database,
  userId: string,
  hash: string,
  at: number,
): D1PreparedStatement => db.prepare(SET_PASSWORD).bind(newLongId(), userId, hash, at);

/** One statement, so that two requests at once cannot each remove what the other counted on. */
export async function unlink(env: Env, userId: string, provider: Provider): Promise<void> {
  const db = dbOf(env);
  const other = alias(account, "other");
  const usable = [PASSWORD, ...offeredProviders(env).filter((offered) => offered !== provider)];
  const another = db
    .select()
    .from(other)
    .where(and(eq(other.userId, userId), inArray(other.providerId, usable)));
  await db.delete(account).where(and(way(userId, provider), exists(another)));
  if ((await waysIn(env, userId)).includes(provider)) {
    fail(409, "last-way-in", t("This is your only way to log in. Set a password first."));
  }
  await noteLocks(env, userId);
}

/** Ends reset links and half-finished logins, which a new password must not leave open. */
export async function closePendingWaysIn(env: Env, userId: string): Promise<void> {
  await dbOf(env).delete(verification).where(eq(verification.value, userId));
}

/**
 * At the first reset of an account whose address was never verified. Anyone could have signed up with it, and left
 * a second factor that locks its owner out, or their own Venmo for the owner's friends to pay.
 */
export async function takeFromSquatter(env: Env, userId: string): Promise<void> {
  const db = dbOf(env);
  await db.batch([
    db.delete(twoFactor).where(eq(twoFactor.userId, userId)),
    db.delete(payHandles).where(eq(payHandles.userId, userId)),
    db
      .update(user)
      .set({ emailVerified: true, twoFactorEnabled: false, recoveryCode: null })
      .where(eq(user.id, userId)),
  ]);
}

/** After any reset, which must leave the new password as the only way in. */
export async function closeAllButPassword(env: Env, userId: string): Promise<void> {
  const db = dbOf(env);
  await db.batch([
    db.delete(account).where(and(eq(account.userId, userId), ne(account.providerId, PASSWORD))),
    // better-auth has ended them once, but a provider could open another until now.
    db.delete(session).where(eq(session.userId, userId)),
  ]);
  await closePendingWaysIn(env, userId);
  await afterLoginsEnd(env, userId);
}
