import { eq } from "drizzle-orm";
import { user } from "../../../drizzle/auth.ts";
import type { Me } from "../../../protocol/accounts/profile.ts";
import { newUsername, type ProfileEdit } from "../../../protocol/accounts/profile-edit.ts";
import { parse } from "../../../protocol/parse.ts";
import { t } from "../../../words/translate.ts";
import { dbOf, statementOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { indexingNames } from "./real-names.ts";
import { explainClash, indexing } from "./usernames.ts";

function renaming(me: Me, wanted: string): { username: string; displayUsername: string; name: string } {
  if (me.guest) fail(403, "guest", t("Sign up to choose a username"));
  const { problem } = parse(newUsername, wanted);
  if (problem !== undefined) fail(400, "invalid", problem);
  return { username: wanted, displayUsername: wanted, name: wanted };
}

/** Saves all of an edit or none of it. */
export async function saveProfile(env: Env, me: Me, { username, ...details }: ProfileEdit): Promise<void> {
  const names = username === undefined || username === me.username ? null : renaming(me, username);
  const update = dbOf(env)
    .update(user)
    .set({ ...details, ...names, updatedAt: new Date() })
    .where(eq(user.id, me.id));
  const { displayName } = details;
  await env.DB.batch([
    statementOf(env.DB, update),
    ...(names ? indexing(env.DB, me.id) : []),
    ...(displayName === undefined ? [] : indexingNames(env.DB, [{ id: me.id, name: displayName }])),
  ]).catch(explainClash);
}
