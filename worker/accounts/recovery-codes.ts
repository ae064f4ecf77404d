/** On a site that sends no mail, a code on paper takes the place of a reset link. */

import { hashPassword } from "better-auth/crypto";
import { and, eq } from "drizzle-orm";
import { user } from "../../drizzle/auth.ts";
import { RECOVERY_CODE_LENGTH } from "../../protocol/accounts/credentials.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { fail } from "../http/errors.ts";
import { hashOf } from "../http/hash.ts";
import { newWrittenCode } from "../people/logins/second-factor.ts";
import { closeAllButPassword, settingPassword } from "../people/logins/ways-in.ts";

/** A new code, and the statement that puts it in place of any other. It is random and long, so a fast hash is enough. */
export async function newRecoveryCode(
  db: D1Database,
  userId: string,
): Promise<[string, D1PreparedStatement]> {
  const code = newWrittenCode(RECOVERY_CODE_LENGTH);
  return [
    code,
    db.prepare("UPDATE user SET recovery_code = ?2 WHERE id = ?1").bind(userId, await hashOf(code)),
  ];
}

/** Sets a password, and answers the code that replaces the one used. Two-step login stays on. */
export async function recover(
  env: Env,
  form: { email: string; code: string; password: string },
): Promise<string> {
  const owner = await dbOf(env)
    .select({ id: user.id })
    .from(user)
    .where(and(eq(user.email, form.email), eq(user.recoveryCode, await hashOf(form.code))))
    .get();
  if (!owner)
    fail(403, "wrong-code", t("That is not the recovery code for this email, or it has been used."));
  const [code, replacing] = await newRecoveryCode(env.DB, owner.id);
  await env.DB.batch([
    settingPassword(env.DB, owner.id, await hashPassword(form.password), Date.now()),
    replacing,
  ]);
  await closeAllButPassword(env, owner.id);
  return code;
}
