/** An account's email address: showing that it is the owner's, and changing it. */
import { eq } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { decode } from "hono/jwt";
import { user } from "../../drizzle/auth.ts";
import * as credentials from "../../protocol/accounts/credentials.ts";
import { t } from "../../words/translate.ts";
import { dbOf } from "../db.ts";
import type { SignedIn } from "../env.ts";
import { fail } from "../http/errors.ts";
import { input } from "../http/input.ts";
import { secondsToWait } from "../http/throttle.ts";
import { inBackground } from "../people/channels/send.ts";
import { authOf } from "../people/logins/auth.ts";
import { confirmOwner, emailOf, guessable, notGuest } from "../people/logins/guards.ts";
import { mailFarewell, sendsMail } from "../people/logins/mail.ts";
import { asCaller, LINK_EXPIRED, relay } from "../people/logins/relay.ts";
import { closePendingWaysIn } from "../people/logins/ways-in.ts";
import { emailTaken } from "./sign-up.ts";

/** Once a minute, so that nobody can flood another's inbox. */
async function paceMail(c: Context<SignedIn>, to: string): Promise<void> {
  const wait = await secondsToWait(c.env.DB, `verify:${to}`, 1);
  if (wait) fail(429, "rate-limited", t`A link was just sent. You can have another in ${wait} seconds.`);
}

/** Read before better-auth checks its signature, which it then does. */
function accountIn(token: string): unknown {
  try {
    return decode(token).payload.userId;
  } catch {
    return fail(...LINK_EXPIRED);
  }
}

/** A reset link that went to the old address must not vouch for the new one. */
async function leaveAddress(c: Context<SignedIn>, old: { email: string; verified: boolean }): Promise<void> {
  await closePendingWaysIn(c.env, c.var.me.id);
  if (old.verified && sendsMail(c.env)) inBackground(mailFarewell(c.env, old.email));
}

export const addressRoutes = new Hono<SignedIn>()
  .use(notGuest)

  /** A verified address stays until the new one is verified too. Any other is replaced at once. */
  .post("/", guessable, input("json", credentials.addressChange), async (c) => {
    const { email, password } = c.req.valid("json");
    const db = dbOf(c.env);
    await confirmOwner(c, password);
    const old = await emailOf(c.env, c.var.me.id);
    if (email === old.email) fail(400, "invalid", t("That is already your email"));
    if (await db.$count(user, eq(user.email, email))) emailTaken();
    if (sendsMail(c.env)) await paceMail(c, email);
    else await db.update(user).set({ emailVerified: false }).where(eq(user.id, c.var.me.id));

    await relay(c, authOf(c).api.changeEmail({ ...asCaller(c), body: { newEmail: email } }));
    const changed = !(old.verified && sendsMail(c.env));
    if (changed) await leaveAddress(c, old);
    return c.json({ changed });
  })

  .post("/send-link", async (c) => {
    if (!sendsMail(c.env)) fail(409, "no-mail", t("This site has not been set up to send email"));
    const { email } = await emailOf(c.env, c.var.me.id);
    await paceMail(c, email);
    await relay(c, authOf(c).api.sendVerificationEmail({ ...asCaller(c), body: { email } }));
    return c.json({ ok: true });
  })

  /** It takes the login as well as the link, or an inbox's owner could be led to verify a squatter's account. */
  .post("/verify", input("json", credentials.verification), async (c) => {
    const { token } = c.req.valid("json");
    const { id } = c.var.me;
    if (accountIn(token) !== id)
      fail(403, "other-account", t("This link is for another account. Log in to that one first."));
    const old = await emailOf(c.env, id);
    await relay(c, authOf(c).api.verifyEmail({ ...asCaller(c), query: { token } }));
    const { email } = await emailOf(c.env, id);
    if (email !== old.email) await leaveAddress(c, old);
    return c.json({ email });
  });
