/**
 * What follows when a login or a way in has been ended. D1 can be restored to a time before that, so a note of what
 * is left goes to R2, which is not: see accounts/restoring/accounts.ts.
 */
import { eq } from "drizzle-orm";
import { account, session, user } from "../../../drizzle/auth.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { dismiss, dismissSoon } from "./dismissals.ts";

// No avatar's key has a slash, so none of these can be served.
export const noteKey = (userId: string, kind: "locks" | "deleted"): string => `accounts/${userId}/${kind}`;

/** Has an empty file for each note that was ever written, as `TIME/USER`, and so lists them in order. */
export const NOTE_LOG = "account-log/";

const logNote = (env: Env, userId: string, at: number): Promise<unknown> =>
  env.AVATARS.put(`${NOTE_LOG}${at}/${userId}`, "");

/** The ways into an account as they stood at a moment. */
export interface Locks {
  at: number;
  sessions: string[];
  providers: string[];
  /** Hashes, as in D1. */
  password: string | null;
  recoveryCode: string | null;
  guestKey: string | null;
}

export async function noteLocks(env: Env, userId: string): Promise<void> {
  const db = dbOf(env);
  const at = Date.now();
  const [sessions, ways, [keys]] = await db.batch([
    db.select({ id: session.id }).from(session).where(eq(session.userId, userId)),
    db.select({ id: account.id, password: account.password }).from(account).where(eq(account.userId, userId)),
    db
      .update(user)
      .set({ notedAt: at })
      .where(eq(user.id, userId))
      .returning({ recovery: user.recoveryCode, guest: user.guestKey }),
  ]);
  const locks: Locks = {
    at,
    sessions: sessions.map(({ id }) => id),
    providers: ways.map(({ id }) => id),
    password: ways.find(({ password }) => password)?.password ?? null,
    recoveryCode: keys?.recovery ?? null,
    guestKey: keys?.guest ?? null,
  };
  await env.AVATARS.put(noteKey(userId, "locks"), JSON.stringify(locks));
  await logNote(env, userId, at);
}

/** The note holds nothing but the id, which is random. The note of the account's locks goes, with its hashes. */
export async function noteDeletion(env: Env, userId: string): Promise<void> {
  await env.AVATARS.put(noteKey(userId, "deleted"), "");
  await logNote(env, userId, Date.now());
  await env.AVATARS.delete(noteKey(userId, "locks"));
}

export async function afterLoginsEnd(env: Env, userId: string): Promise<void> {
  await Promise.all([dismiss(env, userId), noteLocks(env, userId)]);
}

/** For a login whose browser is about to be given another. A page that reconnected before then would seem logged out. */
export async function afterLoginIsReplaced(env: Env, userId: string): Promise<void> {
  await Promise.all([dismissSoon(env, userId), noteLocks(env, userId)]);
}
