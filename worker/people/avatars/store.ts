import { eq } from "drizzle-orm";
import { encodeBase64 } from "hono/utils/encode";
import { user } from "../../../drizzle/auth.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { logError } from "../../http/log.ts";
import { announceProfile } from "../channels/announce.ts";
import type { Picture } from "./picture.ts";

const FOLDER = "/api/avatars/";

const keyOf = (url: string): string => url.slice(FOLDER.length);

const urlOf = (env: Env, userId: string) =>
  dbOf(env).select({ url: user.avatarUrl }).from(user).where(eq(user.id, userId));

/** Reads the old address and writes the new one in one batch, so two saves at once leave no file behind. */
async function pointAt(env: Env, userId: string, url: string | null): Promise<boolean> {
  const db = dbOf(env);
  const [[old]] = await announceProfile(env, userId, () =>
    db.batch([
      urlOf(env, userId),
      db.update(user).set({ avatarUrl: url, updatedAt: new Date() }).where(eq(user.id, userId)),
    ]),
  );
  // The save has happened by now, and must not be reported as failed.
  if (old?.url) await env.AVATARS.delete(keyOf(old.url)).catch(logError);
  return old !== undefined;
}

/** Each picture gets a key of its own, which cannot be guessed and can be cached for ever. */
export async function saveAvatar(env: Env, userId: string, { bytes, type }: Picture): Promise<string> {
  const key = newLongId();
  await env.AVATARS.put(key, bytes, { httpMetadata: { contentType: type } });
  try {
    if (!(await pointAt(env, userId, FOLDER + key))) fail(401, "signed-out", t("You must be logged in"));
    return FOLDER + key;
  } catch (error) {
    await env.AVATARS.delete(key);
    throw error;
  }
}

/** Call it before deleting the user's row, which holds the only pointer to the file. */
export async function deleteAvatar(env: Env, userId: string): Promise<void> {
  await pointAt(env, userId, null);
}

/** The user's picture as a data URL, which is also a form that can be uploaded again. */
export async function exportAvatar(env: Env, userId: string): Promise<string | null> {
  const found = await urlOf(env, userId).get();
  const file = found?.url ? await env.AVATARS.get(keyOf(found.url)) : null;
  if (!file) return null;
  return `data:${file.httpMetadata?.contentType};base64,${encodeBase64(await file.arrayBuffer())}`;
}
