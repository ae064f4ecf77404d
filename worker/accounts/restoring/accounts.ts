/**
 * After D1 is restored, does again what its accounts' owners had done since to keep others out. Nobody has to ask for
 * it: requests compare D1 with the notes in R2, and are answered only once the two agree.
 */
import type { MiddlewareHandler } from "hono";
import { t } from "../../../words/translate.ts";
import { rowsFor } from "../../db.ts";
import type { Env, Public } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { logError } from "../../http/log.ts";
import { findLogin } from "../../people/logins/cookie.ts";
import { dismiss } from "../../people/logins/dismissals.ts";
import { type Locks, NOTE_LOG, noteKey } from "../../people/logins/ended.ts";
import { settingPassword } from "../../people/logins/ways-in.ts";
import { outboxOf } from "../../people/notices/notifying.ts";
import { deleteAccount } from "../deletion.ts";

/** A deletion takes some twenty queries, and a request may make a thousand. */
const AT_A_TIME = 15;

const endUnlisted = (table: string): string => `
  DELETE FROM ${table} WHERE user_id = ?1 AND created_at < ?2 AND id NOT IN (SELECT value FROM json_each(?3))`;

const REPLACE_KEYS = "UPDATE user SET recovery_code = ?3, guest_key = ?4 WHERE id = ?1 AND updated_at < ?2";

/** Whatever is newer than the note is left alone, which makes this safe to repeat. */
async function relock(env: Env, id: string, { at, password, ...locks }: Locks): Promise<void> {
  const { DB } = env;
  await DB.batch([
    DB.prepare(endUnlisted("session")).bind(id, at, JSON.stringify(locks.sessions)),
    DB.prepare(`${endUnlisted("account")} AND password IS NULL`).bind(
      id,
      at,
      JSON.stringify(locks.providers),
    ),
    DB.prepare(REPLACE_KEYS).bind(id, at, locks.recoveryCode, locks.guestKey),
    DB.prepare("UPDATE user SET noted_at = max(noted_at, ?2) WHERE id = ?1").bind(id, at),
    ...(password ? [settingPassword(DB, id, password, at)] : []),
  ]);
  await dismiss(env, id);
}

async function redo(env: Env, id: string): Promise<void> {
  if (await env.AVATARS.head(noteKey(id, "deleted"))) return deleteAccount(env, id);
  const note = await env.AVATARS.get(noteKey(id, "locks"));
  if (note) await relock(env, id, await note.json());
}

/** Of a list of `[folder, time, user]`, the accounts that are here as they were before that time. */
const UNDONE = `
  SELECT DISTINCT user.id FROM json_each(?1) AS note CROSS JOIN user
  WHERE user.id = note.value ->> 2 AND user.noted_at < CAST(note.value ->> 1 AS INTEGER)`;

const MARK_READ = `
  INSERT INTO notes_read (id, after) VALUES (1, ?1) ON CONFLICT (id) DO UPDATE SET after = max(after, ?1)`;

/** A note comes with a dismissal, which the outbox may have been out of reach to hear of. */
const isOutboxAwake = (env: Env): Promise<boolean> =>
  outboxOf(env)
    .wake()
    .then(
      () => true,
      () => false,
    );

/** Does as much as one request can. Resolves with how far the log has been read, or null if there is more to do. */
async function readLog(env: Env, after: string): Promise<string | null> {
  // Golf goes on while R2 is down.
  const page = await env.AVATARS.list({ prefix: NOTE_LOG, startAfter: after }).catch((error) =>
    logError("The notes in R2 could not be listed", error),
  );
  const last = page?.objects.at(-1)?.key;
  if (!page || !last) return after;
  const notes = JSON.stringify(page.objects.map(({ key }) => key.split("/")));
  const undone = await rowsFor<{ id: string }>(env.DB, UNDONE, notes);
  for (const { id } of undone.slice(0, AT_A_TIME)) await redo(env, id);
  if (undone.length > AT_A_TIME) return null;
  if (!(await isOutboxAwake(env))) return after;
  await env.DB.prepare(MARK_READ).bind(last).run();
  return page.truncated ? null : last;
}

const BELIEVED_FOR = 60_000;
let checked = { at: Number.NEGATIVE_INFINITY, after: NOTE_LOG };

/** R2 is asked once a minute. A write also asks D1 whether it has gone back since, and so is not made on a revived login. */
export const afterRestore: MiddlewareHandler<Public> = async (c, next) => {
  const isRecent = Math.abs(Date.now() - checked.at) < BELIEVED_FOR;
  if (isRecent && c.req.method === "GET") return next();
  const login = await findLogin(c);
  const notesRead = login
    ? login.notesRead
    : await c.env.DB.prepare("SELECT after FROM notes_read").first<string>("after");
  const after = notesRead ?? NOTE_LOG;
  if (isRecent && after >= checked.after) {
    c.set("login", login);
    return next();
  }
  const read = await readLog(c.env, after);
  if (read === null) {
    c.header("retry-after", "2");
    fail(
      503,
      "restoring",
      t("Dotcard is being restored. Your scores are safe on your phone. Try again in a moment."),
    );
  }
  checked = { at: Date.now(), after: read };
  await next();
};
