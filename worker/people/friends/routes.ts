import { type Context, Hono } from "hono";
import * as z from "zod/mini";
import {
  FRIEND_CHANGES,
  type FriendChange,
  type Profile,
  type Relation,
} from "../../../protocol/friends/friends.ts";
import { userId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import type { Public, SignedIn } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { input } from "../../http/input.ts";
import { repeatable } from "../../http/retries.ts";
import { throttle } from "../../http/throttle.ts";
import { stirFeed, tell } from "../channels/send.ts";
import { signedIn } from "../logins/session.ts";
import { readProfiles } from "../profiles/profile.ts";
import { CHANGES } from "./changes.ts";
import { readCircle, readRelation, readSuggestions } from "./circle.ts";
import { recheckWatcher } from "./watching.ts";

const byUser = input("param", z.object({ user: userId }));

async function profileOf(db: D1Database, reader: string, id: string): Promise<Profile> {
  const [profile] = await readProfiles(db, reader, [id]);
  return profile ?? fail(404, "not-found", t("There is no such golfer"));
}

async function make(
  c: Context<SignedIn>,
  change: FriendChange,
  other: string,
): Promise<{ relation: Relation }> {
  const { env } = c;
  const { me } = c.var;
  if (me.guest) fail(403, "guest", t("Sign up to add friends"));
  if (other === me.id) fail(400, "invalid", t("That is your own account"));
  await throttle(env.ACCOUNT_LIMIT, `friends:${me.id}`);
  await profileOf(env.DB, me.id, other);

  const theirView = (): Promise<Relation> => readRelation(env.DB, other, me.id);
  const before = await theirView();
  await CHANGES[change](env.DB, me.id, other);
  // A frame with nothing new behind it would tell them of a rejection or a block.
  tell(env, (await theirView()) === before ? [me.id] : [me.id, other], "friends");
  if (change === "block" || change === "unblock") stirFeed(env);
  if (change === "unfriend" || change === "block") {
    await Promise.all([recheckWatcher(env, me.id, other), recheckWatcher(env, other, me.id)]);
  }
  return { relation: await readRelation(env.DB, me.id, other) };
}

export const friendRoutes = new Hono<Public>()
  .get("/friends", signedIn, async (c) => c.json(await readCircle(c.env.DB, c.var.me.id)))

  .get("/friends/suggestions", signedIn, async (c) =>
    c.json({ suggestions: await readSuggestions(c.env.DB, c.var.me.id) }),
  )

  .get("/friends/:user", signedIn, byUser, async (c) => {
    const profile = await profileOf(c.env.DB, c.var.me.id, c.req.valid("param").user);
    return c.json({ profile, relation: await readRelation(c.env.DB, c.var.me.id, profile.id) });
  })

  .post(
    "/friends/:user/:change",
    repeatable,
    signedIn,
    input("param", z.object({ user: userId, change: z.enum(FRIEND_CHANGES) })),
    async (c) => {
      const { user, change } = c.req.valid("param");
      return c.json(await make(c, change, user));
    },
  );
