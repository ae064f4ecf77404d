import { hashPassword } from "better-auth/crypto";
import { newLongId } from "../../protocol/ids.ts";
import { t } from "../../words/translate.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { sendsMail } from "../people/logins/mail.ts";
import { explainClash, indexing } from "../people/profiles/usernames.ts";
import { newRecoveryCode } from "./recovery-codes.ts";

const UPSERT_USER = `
  INSERT INTO user (id, email, name, username, display_username, created_at, updated_at)
  VALUES (?1, ?2, ?3, lower(?3), ?3, ?4, ?4)
  ON CONFLICT (id) DO UPDATE
  SET email = ?2, name = ?3, username = lower(?3), display_username = ?3, updated_at = ?4,
    is_anonymous = false, guest_key = NULL`;

const INSERT_PASSWORD = `
  INSERT INTO account (id, user_id, provider_id, account_id, password, created_at, updated_at)
  VALUES (?1, ?2, 'credential', ?2, ?3, ?4, ?4)`;

export const emailTaken = (): never =>
  fail(409, "email-taken", t("This email already has an account. Try logging in."));

/** Only the database can choose between two claims made at once. */
function refuseTaken(error: unknown): never {
  const clashed = (column: string): boolean => String(error).includes(`UNIQUE constraint failed: ${column}`);
  if (clashed("user.email")) emailTaken();
  if (clashed("account.")) fail(409, "signed-up", t("You have already signed up. Try logging in."));
  return explainClash(error);
}

/**
 * Makes an account in one batch, so that a failure leaves no user without a password. A guest becomes the
 * account, under the same id: their seats, dots and unsent scores need no moving.
 */
export async function signUp(
  env: Env,
  form: { email: string; password: string; username: string },
  guestId?: string,
): Promise<{ id: string; recoveryCode: string | null }> {
  const { DB } = env;
  const id = guestId ?? newLongId();
  const recovery = sendsMail(env) ? undefined : await newRecoveryCode(DB, id);
  const hash = await hashPassword(form.password);
  const now = Date.now();
  await DB.batch([
    DB.prepare(UPSERT_USER).bind(id, form.email, form.username, now),
    DB.prepare(INSERT_PASSWORD).bind(newLongId(), id, hash, now),
    DB.prepare("DELETE FROM session WHERE user_id = ?1").bind(id),
    ...indexing(DB, id),
    ...(recovery ? [recovery[1]] : []),
  ]).catch(refuseTaken);
  return { id, recoveryCode: recovery?.[0] ?? null };
}
