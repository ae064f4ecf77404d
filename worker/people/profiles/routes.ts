import { eq } from "drizzle-orm";
import { Hono } from "hono";
import * as z from "zod/mini";
import { user } from "../../../drizzle/auth.ts";
import { feed } from "../../../drizzle/feed.ts";
import { profileEdit } from "../../../protocol/accounts/profile-edit.ts";
import type { Privacy } from "../../../protocol/friends/friends.ts";
import { userId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { t } from "../../../words/translate.ts";
import type { Db } from "../../db.ts";
import { dbOf } from "../../db.ts";
import type { Public } from "../../env.ts";
import { input } from "../../http/input.ts";
import { throttle } from "../../http/throttle.ts";
import { announceProfile } from "../channels/announce.ts";
import { stirFeed } from "../channels/send.ts";
import { signedIn, whoReturns } from "../logins/session.ts";
import { saveProfile } from "./edit.ts";
import { readProfiles } from "./profile.ts";
import { searchGolfers } from "./search.ts";
import { isAvailable } from "./usernames.ts";

const typed = z
  .string(t("Type a username"))
  .check(z.maxLength(100, t("A search can be at most 100 characters")));

const search = z.object({ q: typed, among: z.optional(z.enum(["everyone", "strangers"])) });

const idList = z.pipe(
  z.pipe(
    z.string(t("List the accounts in ids")),
    z.transform((ids) => ids.split(",")),
  ),
  z.array(userId).check(z.maxLength(LIMITS.seats, t`Ask for at most ${LIMITS.seats} profiles`)),
);

const privacyChange = z
  .partial(z.strictObject({ inFeed: z.boolean(), nameIsPublic: z.boolean() }))
  .check(z.refine((change) => Object.keys(change).length > 0, t("Give inFeed or nameIsPublic")));

/** What an account lets those outside its rounds see. */
async function readPrivacy(db: Db, id: string): Promise<Privacy> {
  const { inFeed, nameIsPublic } = user;
  const chosen = await db.select({ inFeed, nameIsPublic }).from(user).where(eq(user.id, id)).get();
  return chosen ?? { inFeed: false, nameIsPublic: false };
}

/** Leaving the feed takes earlier wins down too. Coming back does not put them up again. */
async function setPrivacy(db: Db, id: string, change: Partial<Privacy>): Promise<void> {
  const choose = db.update(user).set(change).where(eq(user.id, id));
  await db.batch(change.inFeed === false ? [choose, db.delete(feed).where(eq(feed.userId, id))] : [choose]);
}

export const profileRoutes = new Hono<Public>()
  .get("/me", async (c) => c.json({ me: await whoReturns(c) }))

  .patch("/me", signedIn, input("json", profileEdit), async (c) => {
    const { me } = c.var;
    const edit = c.req.valid("json");
    await throttle(c.env.ACCOUNT_LIMIT, `profile:${me.id}`);
    await announceProfile(c.env, me.id, () => saveProfile(c.env, me, edit));
    return c.json({ me: { ...me, ...edit } });
  })

  .get("/me/privacy", signedIn, async (c) => c.json(await readPrivacy(dbOf(c.env), c.var.me.id)))

  .put("/me/privacy", signedIn, input("json", privacyChange), async (c) => {
    const [db, { id }] = [dbOf(c.env), c.var.me];
    await throttle(c.env.ACCOUNT_LIMIT, `profile:${id}`);
    await setPrivacy(db, id, c.req.valid("json"));
    stirFeed(c.env);
    return c.json(await readPrivacy(db, id));
  })

  .get("/profiles", signedIn, input("query", z.object({ ids: idList })), async (c) =>
    c.json({ profiles: await readProfiles(c.env.DB, c.var.me.id, c.req.valid("query").ids) }),
  )

  .get("/profiles/search", signedIn, input("query", search), async (c) => {
    const { q, among = "everyone" } = c.req.valid("query");
    await throttle(c.env.ACCOUNT_LIMIT, `search:${c.var.me.id}`);
    return c.json({ profiles: await searchGolfers(c.env.DB, c.var.me.id, q, among) });
  })

  .get("/profiles/available", signedIn, input("query", z.object({ username: typed })), async (c) => {
    await throttle(c.env.ACCOUNT_LIMIT, `available:${c.var.me.id}`);
    return c.json({ available: await isAvailable(c.env.DB, c.req.valid("query").username, c.var.me.id) });
  });
