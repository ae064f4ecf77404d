/** RFC 6238 has a code accepted only once. better-auth takes it for as long as it is current. */
import { eq, lt } from "drizzle-orm";
import { session, verification } from "../../drizzle/auth.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";

/** A code is good for its own half minute, and for one either side. */
const CURRENT_FOR = 90_000;

/** Notes the code behind a new login. If it had been used already, that login is taken back. */
export async function spendCode(
  env: Env,
  code: string,
  login: { token: string; user: { id: string } },
): Promise<void> {
  const db = dbOf(env);
  const now = new Date();
  const id = `spent:${login.user.id}:${code}`;
  const expiresAt = new Date(now.getTime() + CURRENT_FOR);
  const [, [fresh]] = await db.batch([
    db.delete(verification).where(lt(verification.expiresAt, now)),
    db
      .insert(verification)
      .values({ id, identifier: id, value: "", expiresAt, createdAt: now, updatedAt: now })
      .onConflictDoNothing()
      .returning({ id: verification.id }),
  ]);
  if (fresh) return;
  await db.delete(session).where(eq(session.token, login.token));
  fail(403, "start-again", t("That code has been used. Please log in again with the next one."));
}
