import { eq } from "drizzle-orm";
import { user } from "../../drizzle/auth.ts";
import { handOverCrews, leaveCrews } from "../crews/account-changes.ts";
import { dbOf } from "../db.ts";
import type { Env } from "../env.ts";
import { closeTab } from "../money/account-changes.ts";
import { deleteAvatar } from "../people/avatars/store.ts";
import { announceProfile } from "../people/channels/announce.ts";
import { noteDeletion } from "../people/logins/ended.ts";
import { closePendingWaysIn } from "../people/logins/ways-in.ts";
import { eraseFromSeats } from "../round/account-changes.ts";

/** The user's row goes last, and takes the rest with it. Until then a failure can be retried. */
export async function deleteAccount(env: Env, id: string): Promise<void> {
  await handOverCrews(env, id);
  await closeTab(env, id);
  await eraseFromSeats(env, id);
  await leaveCrews(env, id);
  await deleteAvatar(env, id);
  await closePendingWaysIn(env, id);
  await noteDeletion(env, id);
  await announceProfile(env, id, () => dbOf(env).delete(user).where(eq(user.id, id)));
}
